// Lays the flat panels side by side, as a cutter would on the cloth.
#pragma once

#include "scene/pattern/panel_mesh.hpp"

namespace cloth {

/// The UVs of each panel's points in turn. They have one scale, keep the grain, and lie between 0 and 1.
std::vector<glm::vec2> atlasOfPanels(std::span<const PanelMesh> panels, double gap);

}  // namespace cloth
