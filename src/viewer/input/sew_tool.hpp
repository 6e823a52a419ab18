// The Sew tool: a click picks a border from corner to corner, and a drag any part of one. Two make a seam.
#pragma once

#include "viewer/app.hpp"
#include "viewer/arrange/sewing.hpp"
#include "viewer/input/picking.hpp"

namespace cloth {

class SewTool {
 public:
  explicit SewTool(App& app) : app_(app) {}

  void hover(const Picker& picker, std::optional<glm::vec2> pointer);
  /// False if no border is there.
  bool press(const Picker& picker, glm::vec2 pointer);
  void drag(const Picker& picker, glm::vec2 pointer);
  void release();
  void cancel() { first_.reset(); }

  /// For drawing, in a frame's vertices. All are empty while another tool is in use.
  std::vector<int> first() const { return verticesOf(first_); }
  std::vector<int> offered() const { return verticesOf(offered_); }
  /// The pairs that the scene's seams draw together.
  std::span<const std::array<int, 2>> stitches() const {
    return isCurrent() ? stitches_ : std::span<const std::array<int, 2>>();
  }

 private:
  bool isCurrent() const { return app_.tool == Tool::Sew && start_.lock() == app_.now().start; }
  void followScene();
  int vertexOf(int sheet, int particle) const;
  std::vector<int> verticesOf(const std::optional<Hem>& hem) const;

  App& app_;
  std::weak_ptr<const Frame> start_;  ///< that the next three are of
  std::vector<Hem> borders_;
  std::vector<Hem> sides_;
  std::vector<std::array<int, 2>> stitches_;
  Hem border_;  ///< the one that the button went down on
  int pressedEntry_ = 0;
  std::optional<Hem> offered_;
  std::optional<Hem> first_;
};

}  // namespace cloth
