#pragma once

#include <map>

#include "viewer/app.hpp"

namespace cloth {

/// A position and a "pinned" box for each corner of a sheet.
class CornerPanel {
 public:
  explicit CornerPanel(App& app) : app_(app) {}

  void draw(int sheet);

 private:
  struct Corner {
    glm::dvec3 place{0};  ///< where it is pinned, or will glide to when it is
    bool pinned = false;
  };

  Corner& corner(int particle);
  void drawCorner(int particle, const std::string& name, double speed);

  App& app_;
  std::shared_ptr<const Frame> start_;
  std::map<int, Corner> corners_;
};

}  // namespace cloth
