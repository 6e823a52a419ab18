#pragma once

#include <array>
#include <optional>

#include "viewer/arrange/item.hpp"

namespace cloth {

/// What dragging the handles of the selection does.
enum class Handles { Move, Turn, Scale };
inline constexpr std::array kHandlesNames{"Move", "Turn", "Scale"};

/// How the tools for laying out are set. None of it is part of the scene.
struct EditorState {
  std::optional<Item> selection;
  Handles handles = Handles::Move;
  bool keepsGrid = false;  ///< else it shows only while something is selected

  bool brushes = false;  ///< else a drag of the Pin or the Attach tool spans a box
  float brushRadius = 20;
  bool frees = false;
  std::optional<int> carrier;  ///< the obstacle to attach to; with none, the nearest
};

}  // namespace cloth
