#pragma once

#include <memory>

#include "physics/solvers/step.hpp"

namespace cloth {

/// Advances the cloth by `Time`. Members are scratch; what must last between steps belongs in the State.
class Integrator {
 public:
  virtual ~Integrator() = default;
  virtual void advance(Step& step) = 0;
};

std::unique_ptr<Integrator> makeIntegrator(Movement movement);

// One file each.
std::unique_ptr<Integrator> makeNull();
std::unique_ptr<Integrator> makeEuler();
std::unique_ptr<Integrator> makeMidpoint();
std::unique_ptr<Integrator> makeRungeKutta();
std::unique_ptr<Integrator> makeRk45();
std::unique_ptr<Integrator> makeVerlet();
std::unique_ptr<Integrator> makeImplicit();
std::unique_ptr<Integrator> makeFast();

}  // namespace cloth
