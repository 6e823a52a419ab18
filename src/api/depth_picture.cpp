#include "api/depth_picture.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <limits>

#include "scene/obstacle_motion.hpp"
#include "scene/obstacle_solid.hpp"

namespace cloth {
namespace {

constexpr double kNothingSeen = std::numeric_limits<double>::infinity();

/// In multiples of `direction`. Along a line, the distance to a convex solid is a convex function, so
/// Newton's method never steps past the surface.
double distanceAlongRay(const Solid& solid, glm::dvec3 origin, glm::dvec3 direction) {
  constexpr int kMostSteps = 64;
  constexpr double kTolerance = 1e-9;
  double along = 0;
  for (int step = 0; step < kMostSteps; ++step) {
    const Nearest nearest = nearestOn(solid, origin + direction * along);
    if (nearest.distance <= kTolerance * along)
      return along > 0 ? along : kNothingSeen;  // none shows from within
    const double approach = -glm::dot(nearest.normal, direction);
    if (!(approach > 0)) break;
    along += nearest.distance / approach;
  }
  return kNothingSeen;
}

class DepthBuffer {
 public:
  DepthBuffer(const Camera& camera, glm::ivec2 size)
      : toEye_(extrinsicsOf(camera)),
        size_(size),
        focal_(focalLengthOf(size)),
        depths_(static_cast<std::size_t>(size.x) * size.y, static_cast<float>(kNothingSeen)) {}

  void addSolid(const Solid& solid, const ObstaclePose& pose) {
    const glm::dmat4 toSolid =
        glm::translate(glm::mat4_cast(glm::conjugate(pose.rotation)), -pose.centre) * glm::inverse(toEye_);
    cast({0, 0}, size_,
         [&](glm::dvec3 ray) { return distanceAlongRay(solid, toSolid[3], glm::dmat3(toSolid) * ray); });
  }

  void addMesh(std::span<const glm::vec3> vertices, std::span<const Triangle> triangles,
               const glm::dmat4& toWorld) {
    const glm::dmat4 toEye = toEye_ * toWorld;
    std::vector<glm::dvec3> seen;
    seen.reserve(vertices.size());
    for (const glm::vec3 vertex : vertices) seen.emplace_back(toEye * glm::dvec4(vertex, 1));
    for (const auto& [a, b, c] : triangles) addTriangle(seen[a], seen[b], seen[c]);
  }

  std::vector<float> take() && { return std::move(depths_); }

 private:
  /// Keeps the nearer of what is there and depthAlong(ray), where the ray has a z of 1.
  template <typename DepthAlong>
  void cast(glm::ivec2 first, glm::ivec2 end, const DepthAlong& depthAlong) {
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        const glm::dvec3 ray((glm::dvec2(x, y) + 0.5 - glm::dvec2(size_) / 2.0) / focal_, 1);
        float& depth = depths_[static_cast<std::size_t>(y) * size_.x + x];
        depth = std::min(depth, static_cast<float>(depthAlong(ray)));
      }
    }
  }

  void addTriangle(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    if (std::max({a.z, b.z, c.z}) <= 0) return;
    const glm::dvec2 size = size_;
    glm::dvec2 low(0);
    glm::dvec2 high = size;
    if (std::min({a.z, b.z, c.z}) > 0) {  // else it reaches behind the eye, and may show anywhere
      const auto pixelOf = [&](glm::dvec3 point) {
        return glm::dvec2(point) * (focal_ / point.z) + size / 2.0;
      };
      low = glm::clamp(glm::min(glm::min(pixelOf(a), pixelOf(b)), pixelOf(c)), low, size);
      high = glm::clamp(glm::max(glm::max(pixelOf(a), pixelOf(b)), pixelOf(c)) + 1.0, low, size);
    }
    // These give the weights with which the corners make up a ray. The slack closes the cracks of rounding.
    constexpr double kSlack = 1e-9;
    const glm::dmat3 weightsOf(glm::cross(b, c), glm::cross(c, a), glm::cross(a, b));
    const double volume = glm::dot(a, weightsOf[0]);
    cast(low, high, [&](glm::dvec3 ray) {
      const glm::dvec3 weights = ray * weightsOf / volume;
      const double sum = weights.x + weights.y + weights.z;
      return volume != 0 && sum > 0 && std::min({weights.x, weights.y, weights.z}) >= -kSlack * sum
                 ? 1 / sum
                 : kNothingSeen;
    });
  }

  glm::dmat4 toEye_;
  glm::ivec2 size_;
  double focal_;
  std::vector<float> depths_;
};

}  // namespace

glm::dmat4 extrinsicsOf(const Camera& camera) {
  const glm::dmat4 turn = glm::mat4_cast(glm::conjugate(glm::normalize(glm::dquat(camera.orientation))));
  return glm::translate(glm::scale(glm::dmat4(1), {1, -1, -1}) * turn, -glm::dvec3(camera.eye()));
}

std::vector<float> depthPicture(const Frame& frame, const Camera& camera, glm::ivec2 size) {
  DepthBuffer buffer(camera, size);
  buffer.addMesh(frame.positions, frame.topology->triangles(), glm::dmat4(1));
  for (std::size_t number = 0; number < frame.obstacles.size(); ++number) {
    const Obstacle& obstacle = frame.scene->obstacles[number];
    const ObstaclePose& pose = frame.obstacles[number];
    if (obstacle.removed) continue;
    if (const auto* mesh = std::get_if<Mesh>(&obstacle.shape)) {
      buffer.addMesh(verticesAt(obstacle, pose.age), mesh->content->triangles, shapeToWorld(obstacle, pose));
    } else {
      buffer.addSolid(solidOf(obstacle), pose);
    }
  }
  return std::move(buffer).take();
}

}  // namespace cloth
