#include "exporter.hpp"

#include <fmt/core.h>

#include "cloth/error.hpp"
#include "formats.hpp"
#include "numbered_path.hpp"
#include "source_text.hpp"

namespace cloth {
namespace {

/// A turn, not a swap, so that the front stays the front.
glm::vec3 upright(glm::vec3 vector, const ExportOptions& options) {
  return options.zUp ? glm::vec3(vector.x, 0 - vector.z, vector.y) : vector;
}

}  // namespace

std::vector<glm::vec3> exportedPositions(const Frame& frame, const ExportOptions& options) {
  std::vector<glm::vec3> positions;
  positions.reserve(frame.positions.size());
  for (std::size_t i = 0; i < frame.positions.size(); ++i) {
    if (!frame.topology->links[i].exists()) continue;
    positions.emplace_back(options.scale * glm::dvec3(upright(frame.positions[i], options)));
  }
  return positions;
}

std::vector<glm::vec3> exportedNormals(const Surface& surface, const ExportOptions& options) {
  std::vector<glm::vec3> normals;
  normals.reserve(surface.normals().size());
  for (const std::uint32_t particle : surface.tessellation().existing) {
    const glm::vec3 normal = surface.normals()[particle];
    normals.push_back(upright(glm::dot(normal, normal) > 0.5F ? normal : glm::vec3(0, 1, 0), options));
  }
  return normals;
}

std::unique_ptr<Exporter> makeExporter(const std::filesystem::path& path, const ExportOptions& options) {
  const std::string extension = lowerCase(path.extension().string());
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("cannot export to '{}': {}", path.string(), cause));
  };
  if (extension == ".obj") return makeObjExporter(path, options);
  if (extension == ".png" || extension == ".mp4" || extension == ".gif") {
    throw refusal("pictures and videos are made by 'sim render'");
  }
  if (numberedPath(path, 0)) throw refusal("only .obj can be written as a numbered sequence");
  if (extension == ".pc2") return makePc2Exporter(path, options);
  if (extension == ".cloth") return makeClothExporter(path, options);
  if (extension == ".glb") return makeGlbExporter(path, options);
  if (extension == ".csv") return makeCsvExporter(path, options);
  throw refusal("its name must end in .pc2, .obj, .cloth, .glb or .csv");
}

}  // namespace cloth
