#include "physics/solvers/integrator.hpp"

namespace cloth {
namespace {

class Null final : public Integrator {
  void advance(Step& /*step*/) override {}
};

}  // namespace

std::unique_ptr<Integrator> makeNull() { return std::make_unique<Null>(); }

}  // namespace cloth
