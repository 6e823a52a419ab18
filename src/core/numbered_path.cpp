#include "core/numbered_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/source_text.hpp"

namespace cloth {
namespace {

struct NamePattern {
  std::string before;
  int width;
  std::string after;
};

bool startsWithLetter(std::string_view text) {
  if (text.empty()) return false;
  const auto byte = static_cast<unsigned char>(text.front());
  const bool accented = byte >= 0xC3 && byte <= 0xC9;  // how UTF-8 starts the other Latin letters
  return accented || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

std::optional<NamePattern> namePatternOf(const std::filesystem::path& pattern) {
  const std::string name = pattern.filename().string();
  for (std::size_t start = name.find('%'); start != std::string::npos; start = name.find('%', start + 1)) {
    const std::size_t end = name.find_first_not_of("0123456789", start + 1);
    if (end == std::string::npos || name[end] != 'd' || end - start > 3) continue;
    const std::string width = name.substr(start + 1, end - start - 1);
    const std::string after = name.substr(end + 1);
    if (width.starts_with('0') || !startsWithLetter(after))
      return NamePattern{name.substr(0, start), std::stoi('0' + width), after};
  }
  return std::nullopt;
}

std::filesystem::path pathInSequence(const std::filesystem::path& pattern, const NamePattern& name,
                                     std::int64_t number) {
  return pattern.parent_path() / fmt::format("{}{:0>{}}{}", name.before, number, name.width, name.after);
}

}  // namespace

std::optional<std::filesystem::path> numberedPath(const std::filesystem::path& pattern, std::int64_t number) {
  const std::optional<NamePattern> name = namePatternOf(pattern);
  return name ? std::optional(pathInSequence(pattern, *name, number)) : std::nullopt;
}

std::vector<NumberedFile> numberedFiles(const std::filesystem::path& pattern) {
  const std::optional<NamePattern> name = namePatternOf(pattern);
  if (!name) return {};
  std::vector<NumberedFile> files;
  std::error_code error;
  const std::filesystem::path folder = weakly_canonical(absolute(pattern, error).parent_path(), error);
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string found = entry.path().filename().string();
    if (found.size() <= name->before.size() + name->after.size()) continue;
    std::int64_t number = -1;
    std::from_chars(&found[name->before.size()], &found[found.size() - name->after.size()], number);
    std::filesystem::path path = pathInSequence(pattern, *name, number);
    // Some file systems ignore the case of letters.
    const std::string wanted = path.filename().string();
    const bool same =
        found == wanted || (sameWord(found, wanted) && equivalent(entry, folder / wanted, error));
    if (number >= 0 && same) files.push_back({number, std::move(path)});
  }
  std::ranges::sort(files, {}, &NumberedFile::number);
  return files;
}

std::optional<std::string> noteOnLeftovers(const std::filesystem::path& pattern, NumberRange written) {
  std::vector<NumberedFile> files = numberedFiles(pattern);
  std::erase_if(files, [&](const NumberedFile& file) { return written.contains(file.number); });
  if (files.empty()) return std::nullopt;
  if (files.size() == 1)
    return fmt::format("'{}' is left over from an earlier run, and will pass for a frame of this one",
                       files[0].path.string());
  return fmt::format(
      "{} files between '{}' and '{}' are left over from an earlier run, and will pass for frames of this "
      "one",
      files.size(), files.front().path.string(), files.back().path.string());
}

}  // namespace cloth
