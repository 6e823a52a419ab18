#include "viewer/document.hpp"

#include <fmt/format.h>

#include <utility>

namespace cloth {

Document::Document(std::filesystem::path file, std::vector<std::string> overrides, MeshUse use)
    : source_(std::move(file)),
      overrides_(std::move(overrides)),
      use_(use),
      name_(source_.filename().string()) {}

Document::Stamp Document::stamp() const {
  std::error_code noTime;
  std::error_code noSize;
  const std::pair stamp{last_write_time(source_, noTime), file_size(source_, noSize)};
  return noTime || noSize ? Stamp() : stamp;
}

LoadedScene Document::read() {
  // Before reading, so that a save in between is not missed.
  read_ = seen_ = stamp();
  LoadedScene loaded = loadSceneOrMesh(source_, overrides_, TextureDecoding::AtOnce, use_);
  file_ = loaded.file;
  name_ = loaded.name;
  guard_ = OverwriteGuard(loaded);
  // From now on, a file that has gone is an error, and not the example of the same name.
  if (!file_.empty()) source_ = file_;
  return loaded;
}

bool Document::wasSaved() {
  if (file_.empty()) return false;
  const Stamp now = stamp();
  const bool settled = std::exchange(seen_, now) == now;
  if (!now || !settled || now == read_) return false;
  read_ = now;
  return true;
}

void Document::passOverSave(const std::filesystem::path& saved) {
  if (std::error_code missing; equivalent(saved, file_, missing)) read_ = seen_ = stamp();
}

std::filesystem::path Document::folder() const {
  std::error_code gone;
  return (file_.empty() ? std::filesystem::current_path(gone) : file_.parent_path()) / "";
}

std::filesystem::path Document::unusedName(const std::filesystem::path& folder,
                                           std::string_view extension) const {
  const std::string stem = exists() ? std::filesystem::path(name_).stem().string() : "cloth";
  for (int number = 1;; ++number) {
    std::filesystem::path file = folder / fmt::format("{}-{}{}", stem, number, extension);
    if (std::error_code unreadable; !std::filesystem::exists(symlink_status(file, unreadable))) return file;
  }
}

}  // namespace cloth
