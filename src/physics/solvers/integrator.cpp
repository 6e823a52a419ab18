#include <stdexcept>

#include "physics/solvers/integrator.hpp"

namespace cloth {

std::unique_ptr<Integrator> makeIntegrator(Movement movement) {
  switch (movement) {
    case Movement::Null:
      return makeNull();
    case Movement::Euler:
      return makeEuler();
    case Movement::Midpoint:
      return makeMidpoint();
    case Movement::RungeKutta:
      return makeRungeKutta();
    case Movement::Rk45:
      return makeRk45();
    case Movement::Verlet:
      return makeVerlet();
    case Movement::Implicit:
      return makeImplicit();
    case Movement::Fast:
      return makeFast();
  }
  throw std::logic_error("not a Movement");
}

}  // namespace cloth
