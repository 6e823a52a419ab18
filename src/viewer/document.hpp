#pragma once

#include <filesystem>
#include <optional>

#include "parser.hpp"

namespace cloth {

/// The file that the viewer shows, and whether an editor has saved it since it was read.
class Document {
 public:
  Document() = default;
  /// `overrides` are the --set lines, which act on this file each time that it is read.
  Document(std::filesystem::path file, std::vector<std::string> overrides);

  /// Throws InputError.
  LoadedScene read();
  /// True once for each save, when the file has stopped changing. Call it a few times a second.
  bool wasSaved();
  /// For a save by the viewer itself, which should not start the cloth again.
  void passOverNextSave() { ownSave_ = true; }

  bool exists() const { return !source_.empty(); }
  /// Empty for a built-in example.
  const std::filesystem::path& file() const { return file_; }
  const std::string& name() const { return name_; }

 private:
  /// Of the path, not of an open file, so that a save by renaming counts too.
  using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  Stamp stamp() const;

  std::filesystem::path source_;
  std::vector<std::string> overrides_;
  std::filesystem::path file_;
  std::string name_;
  Stamp read_;
  Stamp seen_;
  bool ownSave_ = false;
};

}  // namespace cloth
