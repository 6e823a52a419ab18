#include "core/output_file.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/posed_scene.hpp"

namespace cloth {
namespace {

class ClothExporter final : public Exporter {
 public:
  ClothExporter(const std::filesystem::path& path, std::vector<Event> timeline)
      : file_(path), folder_(absolute(path).parent_path()), timeline_(std::move(timeline)) {}

  void add(const Sample& sample) override { last_ = sample.frame; }

  void finish() override {
    file_.write(printScene(posedScene(last_, timeline_), folder_));
    file_.commit();
  }

 private:
  OutputFile file_;
  std::filesystem::path folder_;
  std::vector<Event> timeline_;
  Frame last_;
};

}  // namespace

std::unique_ptr<Exporter> makeClothExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<ClothExporter>(path, options.timeline);
}

}  // namespace cloth
