#include <fmt/format.h>

#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/posed_scene.hpp"
#include "formats/overwrite_guard.hpp"

namespace cloth {
namespace {

class ClothExporter final : public Exporter {
 public:
  ClothExporter(const std::filesystem::path& path, ExportOptions options)
      : file_(path), folder_(absolute(path).parent_path()), options_(std::move(options)) {
    if (const std::optional<std::filesystem::path> backup = backupFor(path, options_.sceneFile)) {
      backupName_ = backup->string();
      backup_.emplace(*backup);
    }
  }

  void add(const Sample& sample) override { last_ = sample.frame; }

  void finish() override {
    file_.write(printScene(posedScene(last_, options_.timeline), folder_));
    file_.flush();
    if (backup_) keepOldScene(*backup_);
    file_.commit();
  }

 private:
  /// As it is now, since it may have been edited or removed during the run.
  void keepOldScene(OutputFile& backup) const {
    std::error_code error;
    const std::filesystem::file_status old = status(options_.sceneFile, error);
    if (!exists(old)) return;
    permissions(backup.temporaryPath(), old.permissions(), error);
    try {
      forEachBlock(options_.sceneFile, [&](std::string_view block) { backup.write(block); });
    } catch (const InputError& cause) {
      throw SystemError(fmt::format("cannot copy the scene to '{}': {}", backupName_, cause.what()));
    }
    backup.commit();
    options_.tell(fmt::format("the scene as it was is kept in '{}'", backupName_));
  }

  OutputFile file_;
  std::filesystem::path folder_;
  ExportOptions options_;
  std::string backupName_;
  std::optional<OutputFile> backup_;
  Frame last_;
};

}  // namespace

std::unique_ptr<Exporter> makeClothExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<ClothExporter>(path, options);
}

}  // namespace cloth
