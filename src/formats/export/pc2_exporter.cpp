#include <algorithm>

#include "core/output_file.hpp"
#include "formats/export/exported_points.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/raw_bytes.hpp"

namespace cloth {
namespace {

struct Pc2Header {
  std::array<char, 12> signature{"POINTCACHE2"};
  std::int32_t version = 1;
  std::int32_t points = 0;
  float start = 0;
  float sampling = 1;
  std::int32_t samples = 0;
};
static_assert(sizeof(Pc2Header) == 32);

class Pc2Exporter final : public Exporter {
 public:
  Pc2Exporter(const std::filesystem::path& path, ExportOptions options)
      : file_(path), options_(std::move(options)) {
    file_.write(rawBytes(std::array{header_}));
  }

  void add(const Sample& sample) override {
    const std::vector<glm::vec3> positions = pointsOf(sample.frame);
    file_.write(rawBytes(positions));
    header_.points = static_cast<std::int32_t>(positions.size());
    ++header_.samples;
  }

  void finish() override {
    file_.overwrite(0, rawBytes(std::array{header_}));
    file_.commit();
  }

 private:
  /// The same as an .obj's, whose vertices they move. With no outline that takes no surface.
  std::vector<glm::vec3> pointsOf(const Frame& frame) {
    const auto outlined = [](const Sheet& sheet) { return sheet.outline.shape != Outline::Shape::Rectangle; };
    if (std::ranges::any_of(frame.scene->sheets, outlined)) {
      surface_.update(frame);
      return exportedPositions(surface_, frame.layout().exported, options_);
    }
    std::vector<glm::vec3> points;
    points.reserve(frame.layout().exported.size());
    for (const std::uint32_t vertex : frame.layout().exported)
      points.push_back(exportedPosition(frame.positions[vertex], options_));
    return points;
  }

  OutputFile file_;
  ExportOptions options_;
  Pc2Header header_;
  Surface surface_;
};

}  // namespace

std::unique_ptr<Exporter> makePc2Exporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<Pc2Exporter>(path, options);
}

}  // namespace cloth
