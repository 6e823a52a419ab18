#include <algorithm>

#include "engine.hpp"
#include "integrators/integrator.hpp"

namespace cloth {
namespace {

struct IntegratorRow {
  Movement movement;
  std::unique_ptr<Integrator> (*make)();
  bool takesAdaptive;
};

constexpr std::array<IntegratorRow, 8> kIntegrators{{
    {Movement::Null, makeNull, true},
    {Movement::Euler, makeEuler, true},
    {Movement::Midpoint, makeMidpoint, true},
    {Movement::RungeKutta, makeRungeKutta, true},
    {Movement::Rk45, makeRk45, false},
    {Movement::Verlet, makeVerlet, true},
    {Movement::Implicit, makeImplicit, true},
    {Movement::Fast, makeFast, false},
}};

const IntegratorRow& integratorRow(Movement movement) {
  return *std::ranges::find(kIntegrators, movement, &IntegratorRow::movement);
}

}  // namespace

std::unique_ptr<Integrator> makeIntegrator(Movement movement) { return integratorRow(movement).make(); }

bool takesAdaptive(Movement movement) { return integratorRow(movement).takesAdaptive; }

}  // namespace cloth
