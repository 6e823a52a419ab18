// Puts garments on, in the first steps of a run.
#pragma once

#include <memory>

#include "physics/dressing/figure_watch.hpp"
#include "physics/solvers/integrator.hpp"

namespace cloth {

class Fitting;

/// Like an integrator, it holds scratch alone, for one layout of sheets.
class Dresser {
 public:
  /// Takes the step in the integrator's place while garments are fitted, and leaves it to that afterwards.
  void advance(const Scene& scene, Step& step, Integrator& integrator);

 private:
  void settle(const Scene& scene, Step& step, Integrator& integrator);

  std::shared_ptr<Fitting> fitting_;
  FigureWatch figure_;
};

}  // namespace cloth
