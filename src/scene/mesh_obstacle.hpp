// What a `Mesh` line gives an obstacle.
#pragma once

#include <optional>
#include <string>

#include "core/boxed.hpp"
#include "core/derived.hpp"
#include "geometry/triangle_mesh.hpp"
#include "scene/asset.hpp"

namespace cloth {

struct MeshMotion;
struct MeshPaint;

/// `play` or `cache`. scene/obstacle_motion.hpp says what they do.
struct Playback {
  /// The length of the step that the obstacle came in with. The engine sets it, and it is never compared.
  struct Step {
    double seconds = 1.0 / 60;
    bool operator==(const Step& /*other*/) const { return true; }
  };

  std::string clip = {};  ///< empty for the first
  AssetPath cache = {};   ///< empty for `play`
  double from = 0;
  std::optional<double> fps = {};
  bool loop = false;
  double skip = 0;
  Step step = {};
  Derived<MeshMotion> motion = {};

  bool isCache() const { return !cache.empty(); }
  bool operator==(const Playback&) const = default;
};

struct Mesh {
  AssetPath path;
  std::shared_ptr<const TriangleMesh> content;  ///< welded, and in its rest pose
  std::shared_ptr<const MeshPaint> paint = {};  ///< null if the file has no colours
  Boxed<Playback> playback = {};
  bool operator==(const Mesh& other) const { return path == other.path && playback == other.playback; }
};

}  // namespace cloth
