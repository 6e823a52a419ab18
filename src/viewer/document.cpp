#include "viewer/document.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "core/source_text.hpp"
#include "formats/examples.hpp"

namespace cloth {
namespace {

constexpr const char* kUntitledText =
    "Fabric cotton\nSize 56 56\nDimensions 1.4 1.4\nBase -0.7 1 -0.7\nFloor 0\n";
/// A longer file is a pose or a recording, which is printed anew and not line by line.
constexpr std::uintmax_t kLongestKeptText = 16'000'000;

bool isClothFile(const std::filesystem::path& file) { return sameWord(file.extension().string(), ".cloth"); }

SceneText textOf(const LoadedScene& loaded) {
  if (const Example* example = loaded.file.empty() ? findExample(loaded.name) : nullptr)
    return {std::string(example->text)};
  std::error_code irregular;
  if (!isClothFile(loaded.file) || file_size(loaded.file, irregular) > kLongestKeptText) return {};
  return {decodeText(readFile(loaded.file, kLongestKeptText)), loaded.file.parent_path()};
}

}  // namespace

Document::Document(std::filesystem::path file, std::vector<std::string> overrides, MeshUse use)
    : source_(std::move(file)),
      overrides_(std::move(overrides)),
      use_(use),
      name_(source_.filename().string()) {}

Document Document::untitled() {
  Document document("untitled.cloth", {});
  document.untitled_ = true;
  return document;
}

Document::Document(const Draft& draft)
    : source_(draft.origin.filename()), draft_(draft), name_(source_.string()) {}

void Document::watchPatternsOf(const Scene& scene) {
  patterns_.clear();
  for (const Sheet& sheet : scene.sheets) {
    if (sheet.kind() == SheetKind::Pattern && sheet.shape->path().file().is_absolute())
      patterns_.emplace_back(sheet.shape->path().file());
  }
}

LoadedScene Document::readSource() {
  if (!draft_ && !untitled_) {
    LoadedScene loaded = loadSceneOrMesh(source_, overrides_, TextureDecoding::AtOnce, use_);
    text_ = std::make_shared<const SceneText>(textOf(loaded));
    return loaded;
  }
  text_ = std::make_shared<const SceneText>(draft_ ? draft_->read() : SceneText{kUntitledText});
  LoadedScene loaded = readScene(text_->text, draft_ ? draft_->file : source_);
  loaded.name = name_;
  return loaded;
}

LoadedScene Document::read() {
  // Before reading, so that a save in between is not missed.
  watch_ = FileWatch(source_);
  const FileStamp stamp = stampOf(source_);
  LoadedScene loaded = readSource();
  sound_ = stamp;
  watchPatternsOf(loaded.scene);
  file_ = loaded.file;
  name_ = loaded.name;
  guard_ = OverwriteGuard(loaded);
  // From now on, a file that has gone is an error, and not the example of the same name.
  if (!file_.empty()) source_ = file_;
  return loaded;
}

void Document::save(const Scene& scene, const std::filesystem::path& file) {
  const OverwriteGuard guard(scene, absolute(file));
  guard.check(file);
  SceneText text{{}, absolute(file).parent_path()};
  text.text = revisedText(*text_, scene, text.folder);
  writeFile(file, text.text);
  *this = Document(absolute(file), {});
  file_ = source_;
  named_ = true;
  guard_ = guard;
  if (text.text.size() <= kLongestKeptText) text_ = std::make_shared<const SceneText>(std::move(text));
  watch_ = FileWatch(source_);
  sound_ = stampOf(source_);
  watchPatternsOf(scene);
}

bool Document::holds(const std::filesystem::path& file) const {
  std::error_code missing;
  return isClothFile(file_) && equivalent(file, file_, missing) && stampOf(source_) == sound_;
}

std::filesystem::path Document::origin() const {
  if (draft_) return draft_->origin;
  return file_.empty() ? std::filesystem::path(name_) : file_;
}

std::filesystem::path Document::suggestedFile() const {
  const std::filesystem::path file = (folder() / name_).replace_extension(".cloth");
  std::error_code unreadable;
  const bool isFree = !std::filesystem::exists(symlink_status(file, unreadable));
  return isFree || file == origin() ? file : unusedName(folder(), ".cloth");
}

bool Document::wasSaved() {
  bool any = !file_.empty() && watch_.wasSaved();
  for (FileWatch& pattern : patterns_) any |= pattern.wasSaved();
  return any;
}

void Document::passOverSave(const std::filesystem::path& saved) {
  if (std::error_code missing; equivalent(saved, file_, missing)) watch_ = FileWatch(source_);
}

std::filesystem::path Document::folder() const {
  std::error_code gone;
  return (origin().is_absolute() ? origin().parent_path() : std::filesystem::current_path(gone)) / "";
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
