// Frames to files. Failures throw SystemError and leave an existing file whole.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/frame.hpp"
#include "formats/overwrite_guard.hpp"
#include "physics/solvers/step_report.hpp"

namespace cloth {

struct ExportOptions {
  double scale = 1;
  bool zUp = false;
  /// Particles of the first sheet whose positions a .csv lists. Of a mesh, x is the vertex.
  std::vector<glm::ivec2> tracked;
  std::vector<Event> timeline;                   ///< the scene's; a .cloth keeps what is still to come
  std::function<void(const std::string&)> note;  ///< told of anything that the user should know
  std::filesystem::path sceneFile = {};          ///< a .cloth that replaces it keeps a .bak
  std::optional<double> fps = {};                ///< samples per simulated second; without it, one a step
  bool loop = false;                             ///< the end blends into the start
  bool obstacles = false;                        ///< for the formats that have objects
  bool exact = false;                            ///< a large .glb is not packed
  OverwriteGuard guard = {};  ///< against the .mtl and images that some formats write beside the file

  void tell(const std::string& text) const {
    if (note) note(text);
  }
};

/// The shape of an obstacle that deforms goes by its age, and two shapes do not blend as their ages do. So in
/// the blend of a loop, it lies `weight` of the way to its shape at another age.
struct ShapeFade {
  std::vector<double> ages;  ///< by obstacle
  double weight = 0;
};

/// One frame, and for a .csv what was measured in it and in the step that led to it.
struct Sample {
  Frame frame;
  Measures measures = {};
  StepReport report = {};
  ShapeFade fade = {};
};

class Exporter {
 public:
  virtual ~Exporter() = default;
  virtual bool needsMeasures() const { return false; }
  /// Takes the start, then each frame.
  virtual void add(const Sample& sample) = 0;
  /// Completes the file with the samples so far, of which there must be one. Until then the target is as it
  /// was; only a numbered sequence writes as it goes.
  virtual void finish() = 0;
};

/// Picks by extension: .pc2, .obj, _%04d.obj, .cloth, .glb, .usda or .csv. Throws InputError for any other.
std::unique_ptr<Exporter> makeExporter(const std::filesystem::path& path, const ExportOptions& options = {});

}  // namespace cloth
