#include "formats/examples.hpp"

#include <algorithm>
#include <span>

#include "core/embedded_file.hpp"
#include "core/source_text.hpp"

namespace cloth {

std::span<const EmbeddedFile> exampleFiles();

namespace {

constexpr std::string_view kExampleExtension = ".cloth";

std::string_view firstComment(std::string_view text) {
  const std::string_view line = takeLine(text);
  return line.starts_with("# ") ? line.substr(2) : "";
}

std::string_view stemOf(std::string_view name) { return name.substr(0, name.rfind('.')); }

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
    if (sameWord(name, example.name) || sameWord(name, stemOf(example.name))) return &example;
  }
  return nullptr;
}

std::string exampleHint(std::string_view name) {
  std::vector<std::string_view> stems;
  for (const Example& example : examples()) stems.push_back(stemOf(example.name));
  const std::string guess = didYouMean(stemOf(name), stems);
  return guess.empty() ? "; 'sim examples' lists them" : guess;
}

std::optional<std::string_view> findExampleAsset(std::string_view name) {
  const std::span files = exampleFiles();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  return found == files.end() ? std::nullopt : std::optional(found->bytes);
}

}  // namespace cloth
