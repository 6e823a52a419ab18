// Short ways to run a scene and look at it.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>
#include <string>

#include "engine/engine.hpp"
#include "engine/particle_lines.hpp"
#include "formats/parser.hpp"

namespace cloth::testing {

inline const std::vector<std::string> kMovingIntegrators{"euler",  "midpoint", "rk4", "rk45",
                                                         "verlet", "implicit", "fast"};

/// That many threads, which share out even the smallest job.
inline ThreadLimits eagerThreads(int count) { return {.threads = count, .leastWork = 1}; }

inline Engine engineOf(const std::string& text, ThreadLimits threads = {}) {
  return Engine(parseScene(text), threads);
}

inline void applyLine(Engine& engine, const std::string& line) {
  engine.apply(parseEdit(engine.parameters(), line));
}

/// Fails the test if the cloth blows up.
inline void runSteps(Engine& engine, int steps) {
  for (int step = 0; step < steps; ++step)
    ASSERT_FALSE(engine.step().blewUp) << "at step " << engine.stepCount();
}

inline Engine afterSteps(const std::string& text, int steps, ThreadLimits threads = {}) {
  Engine engine = engineOf(text, threads);
  runSteps(engine, steps);
  return engine;
}

/// Prints a measured figure beside the expected one, for the table in docs/physics.md.
inline void expectWithin(const std::string& what, double measured, double expected, double share) {
  fmt::print("{}: {:.5g} against {:.5g} ({:+.2f}%)\n", what, measured, expected,
             100 * (measured / expected - 1));
  EXPECT_NEAR(measured / expected, 1, share) << what;
}

/// Of the first sheet; negative indices count from the end.
inline glm::dvec3 placeOf(const Engine& engine, int u, int v) {
  const Frame frame = engine.frame();
  return frame.positions[ParticleLines(frame).firstOf({0, Selection::only(u, v)})];
}

inline double largestGap(const std::vector<glm::vec3>& a, const std::vector<glm::vec3>& b) {
  double largest = 0;
  for (std::size_t i = 0; i < a.size(); ++i)
    largest = std::max(largest, double(glm::distance(a[i], b.at(i))));
  return largest;
}

inline double fastestSpeed(const Engine& engine) {
  const std::vector<glm::vec3> velocities = engine.velocities();
  return largestGap(velocities, std::vector(velocities.size(), glm::vec3(0)));
}

inline glm::dvec3 meanOf(const std::vector<glm::vec3>& vectors) {
  glm::dvec3 sum(0);
  for (const glm::vec3 vector : vectors) sum += vector;
  return sum / double(vectors.size());
}

/// The mean rate at which the particles turn about the y axis, in rad/s.
inline double spinRate(const Engine& engine) {
  const std::vector<glm::vec3> positions = engine.frame().positions;
  const std::vector<glm::vec3> velocities = engine.velocities();
  double momentum = 0;
  double inertia = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    momentum += glm::cross(positions[i], velocities[i]).y;
    inertia += positions[i].x * positions[i].x + positions[i].z * positions[i].z;
  }
  return momentum / inertia;
}

/// How many particles there are in each of the pieces that the cloth is in.
inline std::vector<int> pieceSizes(const Engine& engine) {
  const std::shared_ptr<const Topology> topology = engine.frame().topology;
  std::vector<std::uint32_t> parents(topology->roles.size());
  std::iota(parents.begin(), parents.end(), 0U);
  const auto rootOf = [&](std::uint32_t vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (const std::vector<ClothEdge>& sheet : *topology->edges) {
    for (const ClothEdge& edge : sheet) parents[rootOf(edge.to)] = rootOf(edge.from);
  }
  std::vector<int> sizes(parents.size());
  for (const int particle : topology->particles()) ++sizes[rootOf(particle)];
  std::erase(sizes, 0);
  return sizes;
}

inline bool sameBits(const Engine& a, const Engine& b) {
  return a.positions() == b.positions() && a.velocities() == b.velocities() &&
         *a.frame().topology->edges == *b.frame().topology->edges;
}

}  // namespace cloth::testing
