#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cloth/error.hpp"
#include "formats/examples.hpp"

namespace cloth {

ExitStatus examplesCommand(const Arguments& arguments) {
  if (arguments.example.empty()) {
    for (const Example& example : examples()) fmt::print("{:<17} {}\n", example.name, example.summary);
  } else if (const Example* example = findExample(arguments.example)) {
    fmt::print("{}", example->text);
  } else if (const auto pattern = findExampleAsset(arguments.example);
             pattern && arguments.example.ends_with(".json")) {
    fmt::print("{}", *pattern);
  } else {
    throw InputError(
        fmt::format("there is no example '{}'{}", arguments.example, exampleHint(arguments.example)));
  }
  return ExitStatus::Done;
}

}  // namespace cloth
