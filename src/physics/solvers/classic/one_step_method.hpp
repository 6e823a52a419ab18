// The textbook methods, which differ only in how they get from one phase to the next.
#pragma once

#include "physics/solvers/integrator.hpp"

namespace cloth {

/// Gives a method its equal substeps, or with `Adaptive` its step doubling.
class OneStepMethod : public Integrator {
 public:
  explicit OneStepMethod(int order) : order_(order) {}
  void advance(Step& step) final;

 private:
  /// Works out a substep of h from `start`, and changes nothing else.
  virtual void propose(Step& step, Phase start, float h, Motion& motion) = 0;
  /// What `Substeps auto` means.
  virtual int autoSubsteps(const Step& /*step*/) const { return 1; }

  float proposeByHalves(Step& step, float h);

  int order_;
  Motion motion_;
  Motion whole_;
  Motion firstHalf_;
  Field3 halfway_;
};

}  // namespace cloth
