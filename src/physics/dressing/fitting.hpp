// Takes garments from flat panels to a smooth, loose fit on the figure, by moving their toile.
#pragma once

#include "physics/dressing/holds.hpp"
#include "physics/dressing/layering.hpp"
#include "physics/dressing/toile.hpp"
#include "physics/solvers/step.hpp"

namespace cloth {

/// All that it holds is derived from the scene and the state.
class Fitting {
 public:
  Fitting(const Scene& scene, const State& state) : toile_(scene, state) {}

  /// One step, which must start before kFilledAt.
  void advance(const Scene& scene, const std::shared_ptr<const Figure>& figure, Step& step);

 private:
  void findSleeves(const Scene& scene, const State& state);
  void load(const State& state, double now, float seconds);
  void substep(const Step& step, double now, float seconds);
  void keepOffFigure(double now);
  void leadSeamsRound();
  void keepLayers();
  /// Stops the point, and moves it a little further without giving it speed. Returns how far it was moved.
  float pushAlong(std::size_t point, Float4 direction, float wanted);
  /// Writes the displacement since `load`, and the velocity.
  void store(Step& step, double now, float seconds);

  Toile toile_;
  std::shared_ptr<const Figure> figure_;

  std::vector<Figure::Part> parts_;  ///< by point: what it goes around
  std::vector<Hold> holds_;
  std::vector<LayerPair> layers_;

  std::vector<Float4> places_;
  std::vector<Float4> before_;  ///< a substep ago
  std::vector<std::pair<int, Float4>> pins_;
  Field3 displacement_;
};

}  // namespace cloth
