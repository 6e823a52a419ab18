// Cusick's drape of real fabrics, for the tables in docs/physics.md. Fails if `Substeps auto` is further than
// 0.04 from the converged drape.
#include <fmt/format.h>

#include <cmath>
#include <glm/exponential.hpp>

#include "drape_meter.hpp"
#include "measured_fabrics.hpp"

namespace cloth::bench {
namespace {

using testing::kMeasuredFabrics;
using testing::MeasuredFabric;

double drapeOf(const MeasuredFabric& fabric, glm::dvec2 bend, const std::string& more = "", int frames = 60) {
  return testing::drapeCoefficient(fabric.lines(bend) + "SelfCollision off\n" + more, frames);
}

void compareWithMeasurements() {
  fmt::print("{:<12}{:>10}{:>12}{:>10}{:>14}{:>10}\n", "41x41", "measured", "cantilever", "dropped",
             "pure bending", "between");
  glm::dvec4 meanError(0);
  for (const MeasuredFabric& fabric : kMeasuredFabrics) {
    const glm::dvec4 drape{drapeOf(fabric, fabric.cantileverBend),
                           drapeOf(fabric, fabric.cantileverBend, "Viscosity 0\nAt 1 Viscosity 10", 100),
                           drapeOf(fabric, fabric.pureBend),
                           drapeOf(fabric, glm::sqrt(fabric.cantileverBend * fabric.pureBend))};
    fmt::print("{:<12}{:>10.3f}{:>12.3f}{:>10.3f}{:>14.3f}{:>10.3f}\n", fabric.name, fabric.drape, drape[0],
               drape[1], drape[2], drape[3]);
    meanError += glm::abs(drape - fabric.drape) / double(kMeasuredFabrics.size());
  }
  fmt::print("{:<22}{:>12.3f}{:>10.3f}{:>14.3f}{:>10.3f}\n", "mean error", meanError[0], meanError[1],
             meanError[2], meanError[3]);
}

bool compareWithConverged() {
  fmt::print("\n{:<12}{:>10}{:>12}\n", "Substeps", "auto", "512");
  bool good = true;
  for (const int size : {41, 81}) {
    for (const int index : {0, 5, 8}) {
      const MeasuredFabric& fabric = kMeasuredFabrics[index];
      const auto drapeWith = [&](const char* substeps) {
        return drapeOf(fabric, fabric.cantileverBend,
                       fmt::format("Size {0} {0}\nSubsteps {1}", size, substeps));
      };
      const double automatic = drapeWith("auto");
      const double converged = drapeWith("512");
      fmt::print("{0}, {1}x{1}   {2:>10.3f}{3:>12.3f}\n", fabric.name, size, automatic, converged);
      good &= std::abs(automatic - converged) <= 0.04;
    }
  }
  return good;
}

}  // namespace
}  // namespace cloth::bench

int main() {
  cloth::bench::compareWithMeasurements();
  return cloth::bench::compareWithConverged() ? 0 : 1;
}
