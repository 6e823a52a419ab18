// The classic simulator as a textbook writes it: particle structs, neighbour pointers and doubles. It shares
// no code with the solver, and is both the tests' reference and the benchmark's yardstick.
#pragma once

#include <array>
#include <glm/geometric.hpp>
#include <vector>

#include "scene/scene.hpp"

namespace cloth::testing {

/// Knows springs, gravity, drag, viscosity, pins, holes, start positions, and wind without its noise.
class TextbookCloth {
 public:
  struct Particle {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    glm::dvec3 force{0};
    bool pinned = false;
    Particle* left = nullptr;
    Particle* right = nullptr;
    Particle* down = nullptr;
    Particle* up = nullptr;
  };

  explicit TextbookCloth(const Scene& scene) : world_(scene.world), sheet_(scene.sheets.front()) {
    particles_.resize(static_cast<std::size_t>(sheet_.size.x) * sheet_.size.y);
    Selection{}.forEach(sheet_.size, [&](int u, int v) {
      Particle& particle = at(u, v);
      particle.position =
          sheet_.base + (sheet_.axisU * double(u) + sheet_.axisV * double(v)) * sheet_.distance;
      if (u > 0) (particle.left = &at(u - 1, v))->right = &particle;
      if (v > 0) (particle.down = &at(u, v - 1))->up = &particle;
    });
    for (const ParticleEdit& edit : sheet_.setup) setUp(edit);
  }
  TextbookCloth(const TextbookCloth&) = delete;
  TextbookCloth& operator=(const TextbookCloth&) = delete;

  const std::vector<Particle>& particles() const { return particles_; }

  /// One step of euler, midpoint, or else Runge-Kutta.
  void step() {
    const int substeps = world_.substeps.value_or(1);
    const double h = world_.timeStep / substeps;
    for (int substep = 0; substep < substeps; ++substep) {
      if (world_.movement == Movement::Euler) {
        advance<1>(h, {1}, {0});
      } else if (world_.movement == Movement::Midpoint) {
        advance<2>(h, {0, 1}, {0.5, 0});
      } else {
        advance<4>(h, {1 / 6.0, 1 / 3.0, 1 / 3.0, 1 / 6.0}, {0.5, 0.5, 1, 0});
      }
    }
  }

 private:
  struct Point {
    glm::dvec3 position;
    glm::dvec3 velocity;
  };

  Particle& at(int u, int v) { return particles_[v * sheet_.size.x + u]; }

  void setUp(const ParticleEdit& edit) {
    if (const auto* pos = std::get_if<Pos>(&edit)) {
      std::get<Selection>(pos->particles).forEach(sheet_.size, [&](int u, int v) {
        at(u, v).position = pos->position;
      });
    } else if (const auto* stuck = std::get_if<Stuck>(&edit)) {
      std::get<Selection>(stuck->particles).forEach(sheet_.size, [&](int u, int v) {
        at(u, v).pinned = true;
      });
    } else if (const auto* hole = std::get_if<Hole>(&edit)) {
      std::get<Selection>(hole->particles).forEach(sheet_.size, [&](int u, int v) {
        Particle& p = at(u, v);
        if (p.left != nullptr) p.left->right = nullptr;
        if (p.right != nullptr) p.right->left = nullptr;
        if (p.down != nullptr) p.down->up = nullptr;
        if (p.up != nullptr) p.up->down = nullptr;
        p.left = p.right = p.down = p.up = nullptr;
      });
    }
  }

  template <int kStages>
  void advance(double h, std::array<double, kStages> weights, std::array<double, kStages> reachOfNext) {
    start_.clear();
    for (const Particle& p : particles_) start_.push_back({p.position, p.velocity});
    end_ = start_;
    for (int stage = 0; stage < kStages; ++stage) {
      computeForces();
      for (std::size_t i = 0; i < particles_.size(); ++i) {
        Particle& p = particles_[i];
        if (p.pinned) continue;
        const glm::dvec3 acceleration = p.force / sheet_.mechanics.mass;
        end_[i].position += h * weights[stage] * p.velocity;
        end_[i].velocity += h * weights[stage] * acceleration;
        const bool last = stage + 1 == kStages;
        p.position = last ? end_[i].position : start_[i].position + h * reachOfNext[stage] * p.velocity;
        p.velocity = last ? end_[i].velocity : start_[i].velocity + h * reachOfNext[stage] * acceleration;
      }
    }
  }

  static Particle* twoLinks(Particle& from, Particle* Particle::*first, Particle* Particle::*second) {
    return from.*first != nullptr ? from.*first->*second : nullptr;
  }
  static Particle* diagonal(Particle& from, Particle* Particle::*sideways) {
    Particle* found = twoLinks(from, sideways, &Particle::up);
    return found != nullptr ? found : twoLinks(from, &Particle::up, sideways);
  }

  static void pull(Particle& a, Particle* b, Spring spring, double rest) {
    if (b == nullptr) return;
    const double length = glm::length(b->position - a.position);
    const glm::dvec3 unit = (b->position - a.position) / length;
    const glm::dvec3 force =
        (spring.stiffness * (length - rest) + spring.damping * glm::dot(b->velocity - a.velocity, unit)) *
        unit;
    a.force += force;
    b->force -= force;
  }

  static glm::dvec3 normalOf(const Particle& p) {
    const auto place = [&](const Particle* other) { return other != nullptr ? other->position : p.position; };
    const glm::dvec3 product = glm::cross(place(p.up) - place(p.down), place(p.right) - place(p.left));
    const double length = glm::length(product);
    return length > 0 ? product / length : product;
  }

  void computeForces() {
    const Mechanics& cloth = sheet_.mechanics;
    const glm::dvec3 wind = world_.windDirection * world_.windPower;
    for (Particle& p : particles_) {
      const glm::dvec3 n = normalOf(p);
      p.force = cloth.mass * (world_.gravity - world_.viscosity * p.velocity);
      p.force +=
          (glm::dot(n, wind) - world_.drag * cloth.mass / world_.timeStep * glm::dot(p.velocity, n)) * n;
    }
    const double rest = sheet_.distance;
    for (Particle& p : particles_) {
      pull(p, p.right, cloth.nearSprings[0], rest);
      pull(p, p.up, cloth.nearSprings[1], rest);
      pull(p, twoLinks(p, &Particle::right, &Particle::right), cloth.farSprings[0], 2 * rest);
      pull(p, twoLinks(p, &Particle::up, &Particle::up), cloth.farSprings[1], 2 * rest);
      pull(p, diagonal(p, &Particle::right), cloth.crossSprings[0], std::sqrt(2.0) * rest);
      pull(p, diagonal(p, &Particle::left), cloth.crossSprings[1], std::sqrt(2.0) * rest);
    }
  }

  World world_;
  Sheet sheet_;
  std::vector<Particle> particles_;
  std::vector<Point> start_;
  std::vector<Point> end_;
};

}  // namespace cloth::testing
