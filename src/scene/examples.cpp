#include "examples.hpp"

#include <algorithm>
#include <span>

#include "embedded_file.hpp"
#include "source_text.hpp"

namespace cloth {

std::span<const EmbeddedFile> exampleFiles();

namespace {

constexpr std::string_view kExampleExtension = ".cloth";

std::string_view firstComment(std::string_view text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  return line.starts_with("# ") ? line.substr(2) : "";
}

}  // namespace

const std::vector<Example>& examples() {
  static const std::vector<Example> all = [] {
    std::vector<Example> found;
    for (const auto& [name, bytes] : exampleFiles()) {
      if (name.ends_with(kExampleExtension)) found.push_back({name, firstComment(bytes), bytes});
    }
    return found;
  }();
  return all;
}

const Example* findExample(std::string_view name) {
  for (const Example& example : examples()) {
    const std::string_view stem = example.name.substr(0, example.name.size() - kExampleExtension.size());
    if (sameWord(name, example.name) || sameWord(name, stem)) return &example;
  }
  return nullptr;
}

std::optional<std::string_view> findExampleAsset(std::string_view name) {
  const std::span files = exampleFiles();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  return found == files.end() ? std::nullopt : std::optional(found->bytes);
}

}  // namespace cloth
