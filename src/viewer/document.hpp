#pragma once

#include <filesystem>
#include <optional>

#include "formats/overwrite_guard.hpp"
#include "viewer/files/drafts.hpp"
#include "viewer/files/file_watch.hpp"
#include "viewer/mesh_scene.hpp"

namespace cloth {

/// The file that the viewer shows, and whether an editor has saved it since it was read.
class Document {
 public:
  Document() = default;
  /// `overrides` are the --set lines, which act on this file each time that it is read. `use` matters
  /// if it is a mesh.
  Document(std::filesystem::path file, std::vector<std::string> overrides, MeshUse use = MeshUse::Cloth);
  /// A sheet above a floor, which has no file yet.
  static Document untitled();
  /// Unsaved work, under the name that it had.
  explicit Document(const Draft& draft);

  /// Throws InputError.
  LoadedScene read();
  /// Writes the scene into the text that was read, and becomes that file. Throws as saveScene does.
  void save(const Scene& scene, const std::filesystem::path& file);
  /// Whether it is that .cloth file, and the file is still as it was last read or saved.
  bool holds(const std::filesystem::path& file) const;
  /// Whether the user has chosen its file by saving there.
  bool wasNamed() const { return named_; }
  /// Where it would best be saved.
  std::filesystem::path suggestedFile() const;
  /// Empty unless it is a .cloth of modest length.
  const std::shared_ptr<const SceneText>& text() const { return text_; }
  const std::optional<Draft>& draft() const { return draft_; }
  /// Its file, or its name if it has none.
  std::filesystem::path origin() const;
  /// As FileWatch has it, of the file or of one of its sewing patterns.
  bool wasSaved();
  /// After a save by the viewer itself, to any file, which should not start the cloth again.
  void passOverSave(const std::filesystem::path& saved);

  bool isUntitled() const { return untitled_; }
  bool exists() const { return !source_.empty(); }
  /// Empty for a built-in example.
  const std::filesystem::path& file() const { return file_; }
  const std::string& name() const { return name_; }
  /// Of the file, and of the images and meshes that it named when it was last read.
  const OverwriteGuard& guard() const { return guard_; }
  /// The file's, or the working folder. It ends in a separator.
  std::filesystem::path folder() const;
  /// Such as "flag-2.png": after the scene, and not yet taken in that folder.
  std::filesystem::path unusedName(const std::filesystem::path& folder, std::string_view extension) const;

 private:
  LoadedScene readSource();
  void watchPatternsOf(const Scene& scene);

  std::filesystem::path source_;
  std::optional<Draft> draft_;
  bool untitled_ = false;
  bool named_ = false;
  std::shared_ptr<const SceneText> text_ = std::make_shared<const SceneText>();
  std::vector<std::string> overrides_;
  MeshUse use_ = MeshUse::Cloth;
  std::filesystem::path file_;
  std::string name_;
  OverwriteGuard guard_;
  FileWatch watch_;
  std::vector<FileWatch> patterns_;
  FileStamp sound_;  ///< of the last version that could be read
};

}  // namespace cloth
