#include <fmt/format.h>

#include "cloth/error.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/gltf/gltf_nodes.hpp"
#include "formats/export/sample_spool.hpp"

namespace cloth {
namespace {

/// A longer run is kept ever more sparsely, so that its spool grows with the logarithm of its length.
constexpr std::size_t kMostSpooledSamples = 2048;

class GlbExporter final : public Exporter {
 public:
  GlbExporter(const std::filesystem::path& path, ExportOptions options)
      : path_(path), file_(path), spool_(path), options_(std::move(options)) {
    if (options_.zUp) {
      options_.tell(
          fmt::format("glTF is y-up by definition, and importers turn it upright themselves, so with z up "
                      "'{}' will lie tipped over in them",
                      path_.string()));
    }
  }

  void add(const Sample& sample) override {
    if (count_ == 0) first_ = sample.frame;
    interval_ = count_ == 0 ? 0 : sample.frame.time - last_.frame.time;
    last_ = sample;
    addNewObstacles(obstacles_, sample.frame, first_, options_);
    if (count_++ % spacing_ != 0) return;
    spool_.add(sample);
    if (spool_.size() <= kMostSpooledSamples) return;
    spool_.dropEveryOther();
    spacing_ *= 2;
  }

  void finish() override {
    if (last_.frame.layout().exported.empty())
      throw InputError(fmt::format("cannot export to '{}': the outline leaves no particle", path_.string()));
    if ((count_ - 1) % spacing_ != 0) spool_.add(last_);
    GltfTake take{
        {}, [&](std::size_t index) { return spool_.at(index % spool_.size()); }, last_.frame, options_};
    for (std::size_t i = 0; i < spool_.size(); ++i)
      take.times.push_back(static_cast<float>(spool_.timeAt(i) - first_.time));
    // A player starts again at the last key, so a loop has its first sample there once more.
    if (options_.loop && count_ > 1)
      take.times.push_back(static_cast<float>(last_.frame.time + interval_ - first_.time));

    GltfDocument document(path_);
    const MorphPlan plan = addClothNodes(document, take);
    for (ExportedObstacle& obstacle : obstacles_) addObstacleNode(document, take, obstacle);
    document.write(file_);
    file_.commit();
    tellWhatIsLost(plan);
  }

 private:
  void tellWhatIsLost(const MorphPlan& plan) const {
    const std::string name = path_.string();
    if (const std::size_t stride = plan.stride * spacing_; stride > 1) {
      options_.tell(
          fmt::format("'{}' holds at most {} morph targets, so of its {} samples it keeps one in {} and "
                      "drops the others; "
                      "a .usda or .pc2 keeps all",
                      name, plan.mostTargets, count_, stride));
    }
    if (plan.error > 0) {
      options_.tell(fmt::format(
          "'{}' is packed into {} morph targets, which moves no vertex by more than about {:.2g}; "
          "--exact turns that off",
          name, plan.keys.size() - 1, plan.error));
    }
    if (first_.topology != last_.frame.topology)
      options_.tell(
          fmt::format("'{}' has the last frame's tears from the start; in a .usda they open", name));
  }

  std::filesystem::path path_;
  OutputFile file_;
  SampleSpool spool_;
  ExportOptions options_;
  std::size_t count_ = 0;
  std::size_t spacing_ = 1;  ///< of the samples in the spool
  double interval_ = 0;
  Frame first_;
  Sample last_;
  std::vector<ExportedObstacle> obstacles_;
};

}  // namespace

std::unique_ptr<Exporter> makeGlbExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<GlbExporter>(path, options);
}

}  // namespace cloth
