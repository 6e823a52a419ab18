// Keeps a scene valid when an edit gives one of its sheets other particles, or puts them elsewhere.
#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// Makes the sheet a mesh, of its fabric or else of cotton, and drops the lines that no longer fit it.
void giveShape(Scene& scene, int sheet, const ShapeLine& line);

/// Derives a mesh anew after a change of `Subdivide` or `Distance`. `Pos` lines are dropped: a pose fits one
/// mesh only.
void remesh(Sheet& sheet);

/// Whether any line's particles depend on more than the size of a grid.
bool hasShapesOrSelections(const Scene& scene);

/// Throws InputError if a line of a set-up, a seam or an event does not fit its sheet.
void checkLinesFit(const Scene& scene);

}  // namespace cloth
