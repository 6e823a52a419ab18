// The example cloths, which are built into the program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cloth {

struct Example {
  std::string_view name;     ///< "hanging.cloth", which loadScene takes
  std::string_view summary;  ///< its first comment line
  std::string_view text;
};

/// By name.
const std::vector<Example>& examples();

/// Takes a name in any letter case, with or without ".cloth".
const Example* findExample(std::string_view name);

/// The end of a message about a name that is no example's: a guess, or how to list them.
std::string exampleHint(std::string_view name);

/// The bytes of a mesh or a texture that comes with the examples.
std::optional<std::string_view> findExampleAsset(std::string_view name);

}  // namespace cloth
