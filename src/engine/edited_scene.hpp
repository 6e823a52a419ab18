#pragma once

#include <memory>
#include <optional>

#include "scene/scene.hpp"

namespace cloth {

/// A scene with the edits to its parameters and obstacles. Its set-up and timeline may have millions of
/// lines, so edits go to a copy that lacks them, and the two are put together on demand.
class EditedScene {
 public:
  EditedScene() = default;
  explicit EditedScene(Scene scene) : whole_(std::make_shared<const Scene>(std::move(scene))) {}

  /// For an edit that names no particle and rebuilds nothing. Throws as applyEdit does.
  void apply(const Edit& edit);
  /// The same pointer as the last time, unless an edit has changed something.
  const std::shared_ptr<const Scene>& whole();

 private:
  std::shared_ptr<const Scene> whole_;
  std::optional<Scene> parameters_;  ///< newer than whole_'s
};

}  // namespace cloth
