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
  /// Takes a whole step of a state that is being dressed. False if the cloth blew up.
  bool advance(const Scene& scene, State& state, Workspace& workspace, Integrator& integrator,
               StepReport& report);
  /// After any other step: adds what is wrong with the garments to the report, if it is time to look.
  void lookOver(const Scene& scene, const State& state, const Workspace& workspace, StepReport& report);

 private:
  void letOutIfDue(const Scene& scene, State& state, Workspace& workspace);

  std::shared_ptr<Fitting> fitting_;
  FigureWatch figure_;
};

}  // namespace cloth
