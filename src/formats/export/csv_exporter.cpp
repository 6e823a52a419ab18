#include <fmt/format.h>

#include "core/output_file.hpp"
#include "engine/particle_lines.hpp"
#include "formats/export/formats.hpp"

namespace cloth {
namespace {

class CsvExporter final : public Exporter {
 public:
  CsvExporter(const std::filesystem::path& path, std::vector<glm::ivec2> tracked)
      : file_(path), tracked_(std::move(tracked)) {
    file_.write(
        "frame,time,kinetic,gravitational,elastic,stretch_mean,stretch_max,broken_links,substeps,evaluations,"
        "ms");
    for (std::size_t i = 0; i < tracked_.size(); ++i) {
      file_.write(i == 0 ? ",x,y,z" : fmt::format(",x{0},y{0},z{0}", i + 1));
    }
    file_.write("\n");
  }

  bool needsMeasures() const override { return true; }

  void add(const Sample& sample) override {
    const Frame& frame = sample.frame;
    const Measures& measures = sample.measures;
    const StepReport& report = sample.report;
    file_.write(fmt::format("{},{:.12g},{:.9g},{:.9g},{:.9g},{:.9g},{:.9g},{},{},{},{:.3f}", frame.step,
                            frame.time, measures.kinetic, measures.gravitational, measures.elastic,
                            measures.stretchMean, measures.stretchMax, measures.brokenLinks, report.substeps,
                            report.evaluations, report.milliseconds));
    const ParticleLines lines(frame);
    for (const glm::ivec2 particle : tracked_) {
      const ParticleSet named = frame.scene->sheets[0].isMesh()
                                    ? ParticleSet(VertexSelection{IndexRange::only(particle.x)})
                                    : Selection::only(particle.x, particle.y);
      const glm::vec3 position = frame.positions.at(lines.firstOf({0, named}));
      file_.write(fmt::format(",{},{},{}", position.x, position.y, position.z));
    }
    file_.write("\n");
  }

  void finish() override { file_.commit(); }

 private:
  OutputFile file_;
  std::vector<glm::ivec2> tracked_;
};

}  // namespace

std::unique_ptr<Exporter> makeCsvExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<CsvExporter>(path, options.tracked);
}

}  // namespace cloth
