// The handles of the selection, and what dragging one does.
#pragma once

#include "viewer/app.hpp"
#include "viewer/arrange/reposition.hpp"

namespace cloth {

class Gizmo {
 public:
  /// Of the handle in the middle, which moves across the screen or scales on all axes.
  static constexpr int kEveryAxis = 3;

  struct Handle {
    int axis = 0;
    std::vector<glm::vec2> path;  ///< on screen: from the pivot to a tip, round a ring, or one point
  };

  explicit Gizmo(App& app) : app_(app) {}

  /// Of the selection, where a drag would take it up: at the start, unless the drag would act on the run.
  std::optional<Stance> stance() const;
  std::vector<Handle> handles() const;
  /// That of the handle which is held, or else under the pointer.
  std::optional<int> litAxis() const { return drag_ ? drag_->axis : hovered_; }
  /// "0.25 m", "90°" or "× 1.5", during a drag.
  std::string reading() const { return drag_ ? drag_->reading : ""; }

  /// These two return whether a handle is there.
  bool hover(std::optional<glm::vec2> pointer);
  bool take(glm::vec2 pointer);
  void drag(glm::vec2 pointer);
  void letGo() { drag_.reset(); }

 private:
  struct Drag {
    Item item;
    int axis;
    Stance from;
    glm::vec2 taken;
    std::optional<std::pair<Obstacle, ObstaclePose>> live;  ///< as they were when it was taken
    std::string reading = {};
  };

  /// An obstacle that is moved or turned while the cloth runs pushes it.
  bool actsOnRun() const;
  /// The length that a pixel stands for at that depth.
  double pixelAt(glm::dvec3 point) const;
  std::vector<glm::vec2> onScreen(std::span<const glm::dvec3> points) const;
  std::optional<int> axisAt(glm::vec2 pointer) const;
  /// How far the pointer has come along a line through the pivot.
  double travelAlong(glm::dvec3 way, glm::vec2 pointer) const;
  void move(Repositioning& change, glm::vec2 pointer);
  void turn(Repositioning& change, glm::vec2 pointer);
  void scale(Repositioning& change, glm::vec2 pointer);

  App& app_;
  std::optional<int> hovered_;
  std::optional<Drag> drag_;
};

}  // namespace cloth
