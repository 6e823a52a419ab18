#include "scene/pattern/edge_curve.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "geometry/planar_triangulation.hpp"

namespace cloth {
namespace {

/// With so many, even a full circle is only 0.003% too short.
constexpr int kPiecesOfTrace = 256;

template <typename PointAt>
std::vector<glm::dvec2> traceOf(glm::dvec2 from, glm::dvec2 to, const PointAt& pointAt) {
  std::vector<glm::dvec2> trace{from};
  for (int piece = 1; piece < kPiecesOfTrace; ++piece)
    trace.push_back(pointAt(double(piece) / kPiecesOfTrace));
  trace.push_back(to);
  return trace;
}

glm::dvec2 alongAndLeftOf(glm::dvec2 axis, glm::dvec2 shares) {
  return axis * shares.x + glm::dvec2(-axis.y, axis.x) * shares.y;
}

}  // namespace

EdgeCurve::EdgeCurve(std::vector<glm::dvec2> trace) : trace_(std::move(trace)), lengths_{0} {
  for (std::size_t point = 1; point < trace_.size(); ++point)
    lengths_.push_back(lengths_.back() + glm::distance(trace_[point - 1], trace_[point]));
}

EdgeCurve EdgeCurve::line(glm::dvec2 from, glm::dvec2 to) { return EdgeCurve({from, to}); }

EdgeCurve EdgeCurve::bezier(glm::dvec2 from, glm::dvec2 to, std::span<const glm::dvec2> controls) {
  std::array<glm::dvec2, 4> hull{from, to, to, to};
  for (std::size_t k = 0; k < controls.size(); ++k)
    hull[k + 1] = from + alongAndLeftOf(to - from, controls[k]);
  return EdgeCurve(traceOf(from, to, [&](double share) {
    std::array<glm::dvec2, 4> points = hull;
    for (std::size_t left = controls.size() + 1; left > 0; --left) {
      for (std::size_t k = 0; k < left; ++k) points[k] = glm::mix(points[k], points[k + 1], share);
    }
    return points[0];
  }));
}

EdgeCurve EdgeCurve::arc(glm::dvec2 from, glm::dvec2 to, double radius, bool isLarge, bool isAnticlockwise) {
  const double sine = std::min(glm::distance(from, to) / (2 * radius), 1.0);
  if (!(sine > 1e-9)) return line(from, to);
  const double half =
      (isLarge ? std::numbers::pi - std::asin(sine) : std::asin(sine)) * (isAnticlockwise ? 1 : -1);
  return EdgeCurve(traceOf(from, to, [&](double share) {
    // The chord to that point, in terms of the whole one.
    const double angle = (share - 1) * half;
    const double length = std::sin(share * half) / std::sin(half);
    return from + alongAndLeftOf(to - from, glm::dvec2(std::cos(angle), std::sin(angle)) * length);
  }));
}

double EdgeCurve::turning() const {
  double sum = 0;
  for (std::size_t point = 2; point < trace_.size(); ++point) {
    const glm::dvec2 before = trace_[point - 1] - trace_[point - 2];
    const glm::dvec2 after = trace_[point] - trace_[point - 1];
    sum += std::abs(std::atan2(crossOf(before, after), glm::dot(before, after)));
  }
  return sum;
}

glm::dvec2 EdgeCurve::at(double share) const {
  const double wanted = share * length();
  const auto end = std::lower_bound(lengths_.begin() + 1, lengths_.end() - 1, wanted) - lengths_.begin();
  const double piece = lengths_[end] - lengths_[end - 1];
  return glm::mix(trace_[end - 1], trace_[end], piece > 0 ? (wanted - lengths_[end - 1]) / piece : 0);
}

}  // namespace cloth
