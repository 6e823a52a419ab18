#include "render/passes/obstacle_painter.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "cloth/error.hpp"

namespace cloth {
namespace {

constexpr glm::vec3 kObstaclePaint{0.56F, 0.55F, 0.53F};
constexpr glm::vec3 kStudioFloorPaint{0.74F, 0.73F, 0.72F};
constexpr glm::vec3 kPlainFloorPaint{0.22F, 0.22F, 0.23F};

/// Takes a primitive to the given middle and half-lengths, with its y along `axis`.
glm::dmat4 standingAlong(glm::dvec3 axis, glm::dvec3 middle, glm::dvec3 halves) {
  const glm::dmat3 frame = glm::mat3_cast(levelOrientation(directionOf(axis, {0, 1, 0})));
  const glm::dmat4 turn(glm::dmat3(frame[0], frame[2], -frame[1]));
  return glm::scale(glm::translate(glm::dmat4(1), middle) * turn, halves);
}

std::optional<glm::vec3> linearColorOf(const Obstacle& obstacle) {
  if (!obstacle.color) return std::nullopt;
  return glm::convertSRGBToLinear(glm::vec3(*obstacle.color));
}

void setModel(const Uniforms& uniforms, const glm::mat4& model) {
  // The cofactors: the inverse transpose but for its length, and defined for a box with no thickness too.
  const glm::dmat3 m(model);
  const glm::dmat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
  uniforms.set("model", model);
  uniforms.set("normalMatrix",
               glm::mat3(directionOf(cofactors[0], {0, 0, 0}), directionOf(cofactors[1], {0, 0, 0}),
                         directionOf(cofactors[2], {0, 0, 0})));
}

}  // namespace

/// Turns one obstacle into pieces.
struct ObstaclePainter::Collector {
  ObstaclePainter& painter;
  const Obstacle& obstacle;
  std::size_t number;
  const ObstaclePose& pose;
  glm::dmat4 toWorld = shapeToWorld(obstacle, pose);
  glm::dvec3 spin = obstacle.spin;
  std::optional<glm::vec3> color = linearColorOf(obstacle);

  void add(Primitive primitive, const glm::dmat4& place, bool showsSpin = false) const {
    painter.pieces_.push_back({&painter.shapes_.of(primitive), toWorld * place, showsSpin, color});
  }
  void operator()(const Sphere& sphere) const {
    add(Primitive::Sphere, standingAlong(spin, sphere.centre, glm::dvec3(sphere.radius)),
        spin != glm::dvec3(0));
  }
  void operator()(const Plane& plane) const {
    painter.planes_.push_back({toWorld * glm::dvec4(plane.point, 1), toWorld * glm::dvec4(plane.normal, 0)});
    painter.planeColors_.push_back(color);
  }
  void operator()(const Box& box) const {
    add(Primitive::Cube, glm::scale(glm::translate(glm::dmat4(1), box.centre), box.edges / 2.0));
  }
  void operator()(const Cylinder& rod) const {
    const glm::dvec3 halves{rod.radius, glm::distance(rod.from, rod.to) / 2, rod.radius};
    add(Primitive::Cylinder, standingAlong(rod.to - rod.from, (rod.from + rod.to) / 2.0, halves),
        spin != glm::dvec3(0));
  }
  void operator()(const Capsule& rod) const {
    (*this)(Cylinder{rod.from, rod.to, rod.radius});
    for (const glm::dvec3& end : {rod.from, rod.to}) {
      add(Primitive::Sphere, standingAlong(rod.to - rod.from, end, glm::dvec3(rod.radius)));
    }
  }
  void operator()(const Mesh& mesh) const {
    ShapeStore& shapes = painter.shapes_;
    if (const ShapeBuffers* shape =
            mesh.playback ? &shapes.ofFigure(number, obstacle, pose.age) : shapes.of(mesh))
      painter.pieces_.push_back({shape, toWorld, false, color, color ? nullptr : mesh.paint});
  }
};

void ObstaclePainter::update(const Frame& frame) {
  pieces_.clear();
  planes_.clear();
  planeColors_.clear();
  shapes_.update();
  textures_.dropUnused();
  std::erase_if(damaged_, [](const auto& image) { return image.expired(); });
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    if (obstacle.removed) continue;
    std::visit(Collector{*this, obstacle, k, frame.obstacles[k]}, obstacle.shape);
  }
}

void ObstaclePainter::drawShapes(const Uniforms& uniforms) const {
  for (const Piece& piece : pieces_) {
    uniforms.set("model", piece.model);
    piece.shape->drawSolid();
  }
}

void ObstaclePainter::drawSolids() {
  if (pieces_.empty()) return;
  const Uniforms uniforms = programs_.use("solid", "solid");
  for (const Piece& piece : pieces_) {
    if (piece.paint) continue;
    setModel(uniforms, piece.model);
    uniforms.set("paint", piece.color.value_or(kObstaclePaint));
    uniforms.set("gores", piece.showsSpin ? 0.25F : 0.0F);
    piece.shape->drawSolid();
  }
  for (const Piece& piece : pieces_) {
    if (piece.paint) drawPainted(piece);
  }
}

void ObstaclePainter::drawPainted(const Piece& piece) {
  std::size_t first = 0;
  for (const MeshPaint::Coat& coat : piece.paint->coats) {
    const bool isTextured = coat.texture && bindCoatTexture(coat.texture);
    const Uniforms uniforms = isTextured ? programs_.use("solid", "solid", {"PAINTED", "TEXTURED"})
                                         : programs_.use("solid", "solid", {"PAINTED"});
    setModel(uniforms, piece.model);
    uniforms.set("paint", coat.isBare || (coat.texture && !isTextured) ? kObstaclePaint : glm::vec3(1));
    piece.shape->drawTriangles(first, coat.end);
    first = coat.end;
  }
}

bool ObstaclePainter::bindCoatTexture(const std::shared_ptr<const LazyImage>& image) {
  if (damaged_.contains(image)) return false;
  try {
    image->get();
  } catch (const InputError&) {
    damaged_.insert(image);
    return false;
  }
  bindTexture(TextureUnit::FrontTexture, textures_.image(image, GL_REPEAT));
  return true;
}

ObstaclePainter::Piece ObstaclePainter::visiblePart(const Plane& plane, const Camera& camera, float radius) {
  const glm::dvec3 normal = directionOf(plane.normal, {0, 1, 0});
  const glm::dvec3 target = camera.target;
  const glm::dvec3 foot = target - normal * glm::dot(target - plane.point, normal);
  return {&shapes_.of(Primitive::Square), standingAlong(normal, foot, glm::dvec3(radius * camera.distance))};
}

void ObstaclePainter::drawFading(const Uniforms& uniforms, const Piece& piece) const {
  // From behind, a plane is not drawn: it would hide everything.
  glEnable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  setModel(uniforms, piece.model);
  piece.shape->drawSolid();
  glDisable(GL_BLEND);
  glDisable(GL_CULL_FACE);
}

void ObstaclePainter::drawPlanes(const Camera& camera, bool studio) {
  for (std::size_t i = 0; i < planes_.size(); ++i) {
    const Uniforms uniforms = programs_.use("solid", "solid", {"PLANE"});
    uniforms.set("paint", planeColors_[i].value_or(studio ? kStudioFloorPaint : kPlainFloorPaint));
    drawFading(uniforms, visiblePart(planes_[i], camera, 1.6F));
  }
}

void ObstaclePainter::drawShadowCatcher(const Camera& camera, const Plane& ground) {
  glDepthMask(GL_FALSE);
  drawFading(programs_.use("solid", "solid", {"CATCHER"}), visiblePart(ground, camera, 1));
  glDepthMask(GL_TRUE);
}

void ObstaclePainter::drawWires(const Camera& camera, glm::vec3 ink) {
  const Uniforms uniforms = programs_.use("mark", "mark", {"LINES"});
  uniforms.set("ink", glm::mix(ink, glm::vec3(0.5F), 0.5F));
  uniforms.set("size", 0.0F);
  const auto draw = [&](const Piece& piece) {
    uniforms.set("model", piece.model);
    piece.shape->drawWires();
  };
  for (const Piece& piece : pieces_) draw(piece);
  for (const Plane& plane : planes_) draw(visiblePart(plane, camera, 0.5F));
}

}  // namespace cloth
