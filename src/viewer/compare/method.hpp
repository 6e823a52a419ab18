#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace cloth {

inline constexpr std::size_t kFewestMethods = 2;
inline constexpr std::size_t kMostMethods = 4;

/// How one run of a comparison steps. Step sizes go by substeps, so that all runs meet at each frame.
struct Method {
  Movement movement = Movement::Euler;
  std::optional<int> substeps;  ///< none: auto
  bool adaptive = false;
  bool operator==(const Method&) const = default;
};

/// Whether `Substeps auto` is more than one.
constexpr bool choosesItsSubsteps(Movement movement) {
  return movement == Movement::Verlet || movement == Movement::Fast;
}

/// Such as "euler, step 0.005 s".
std::string nameOf(const Method& method, double timeStep);

/// Reads a list such as "euler, euler 4, euler adaptive". Substeps are the scene's unless they are given.
/// Throws InputError.
std::vector<Method> parseMethods(std::string_view text, const Scene& scene);
std::string printMethods(std::span<const Method> methods);

/// The scene, stepped by this method throughout, whatever its timeline says.
Scene withMethod(Scene scene, const Method& method);

/// One that is stable on the scene, and much finer than all of `methods`.
Method referenceFor(const Scene& scene, std::span<const Method> methods);

}  // namespace cloth
