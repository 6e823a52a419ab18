// A garment's flat panels, and its seams: each has one colour, in the panel and in the scene.
#pragma once

#include "surface/strain.hpp"
#include "viewer/app.hpp"

namespace cloth {

class PatternPanel {
 public:
  explicit PatternPanel(const App& app) : app_(app) {}

  /// The panels as they are cut, tinted where they are stretched. The sheet must be a `Pattern`.
  void draw(int sheet);

 private:
  const App& app_;
  StrainMeter meter_;
  std::vector<float> strain_;
};

/// Over the scene: threads across the seams that are still open.
void drawOpenSeams(const App& app);

}  // namespace cloth
