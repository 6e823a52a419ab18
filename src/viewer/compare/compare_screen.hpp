#pragma once

#include "viewer/app.hpp"
#include "viewer/compare/comparison_painter.hpp"
#include "viewer/compare/comparison_runner.hpp"
#include "viewer/gui.hpp"

namespace cloth {

/// Takes the whole window while App::comparing is set. The scene's own run waits meanwhile.
class CompareScreen {
 public:
  CompareScreen(App& app, Window& window, Gui& gui) : app_(app), window_(window), gui_(gui) {}

  /// As Viewer::tick.
  bool tick();

  /// Null until there is something to show.
  const ComparisonState* state() const { return news_.state.get(); }
  const View& view() const { return view_; }

  std::vector<Method> methods;  ///< if it is empty on entry, Euler's and the scene's own
  PlotChoices plots = kUsualPlots;

 private:
  void enter();
  void leave();
  void restart();
  void handle(const InputEvent& event);
  void handleCharacter(unsigned character);
  bool takeNews();
  void runInterface(int frames);
  void present();

  // compare_controls.cpp
  void drawInterface();
  void drawToolRow();
  void drawMethodRow();
  void steerCamera();
  std::string filmCommand() const;

  App& app_;
  Window& window_;
  Gui& gui_;
  std::optional<ComparisonRunner> runner_;
  ComparisonRunner::News news_;
  std::shared_ptr<const Scene> scene_;  ///< null while the screen is not shown
  bool sceneWasPaused_ = false;
  bool due_ = false;                          ///< another picture, without further input
  std::optional<ComparisonPainter> painter_;  ///< only while the screen is shown
  ComparisonLayout layout_{{}, kFewestMethods, plots};
  View view_;
  std::optional<float> framedAspect_;  ///< of the tiles that the camera was placed for
  bool cameraIsUsers_ = false;
};

}  // namespace cloth
