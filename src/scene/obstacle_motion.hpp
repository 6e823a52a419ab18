// The shape of an obstacle that deforms, as a pure function of its age.
//
// Vertices are those of the mesh's content, which is its rest pose. They are welded already: two share a
// place only if they part later. Places are in the mesh's own coordinates, before its scale and pose.
#pragma once

#include <span>
#include <vector>

#include "scene/obstacle.hpp"

namespace cloth {

/// Whether it has `play` or `cache`.
bool deforms(const Obstacle& obstacle);

/// Of any mesh, deforming or not. Any thread may call it, and its cost goes with the length of the list.
/// Throws InputError if a cache's file has been spoiled since it was loaded.
void placeVertices(const Obstacle& obstacle, double age, std::span<const std::uint32_t> vertices,
                   std::span<glm::vec3> places);
std::vector<glm::vec3> verticesAt(const Obstacle& obstacle, double age);

/// Ages, spread over the motion, whose poses show its range. The first is 0.
std::vector<double> sampleAges(const Obstacle& obstacle, int count);

/// Whether its shape is the same from one age to the other, which may be infinite.
bool keepsShape(const Obstacle& obstacle, double fromAge, double toAge);

/// Whether its velocity, its spin or its playback moves it in the `seconds` after this age.
bool movesByItself(const Obstacle& obstacle, double age, double seconds);

/// Tells a cache without `fps` how long a step is. A later change of `Time` does not make it jump.
void setStepOfCache(Obstacle& obstacle, double timeStep);

/// Makes it start in the shape that it would have had at this age, in a scene of this `Time`.
void skipPlayback(Obstacle& obstacle, double age, double timeStep);

}  // namespace cloth
