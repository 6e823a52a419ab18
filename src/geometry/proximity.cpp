#include "geometry/proximity.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

constexpr int kAdvanceSteps = 24;
// Each advance aims this far inside the distance sought, so that it arrives in a few steps.
constexpr double kAdvanceAim = 0.7;

double unitRatio(double numerator, double denominator) {
  return numerator <= 0 ? 0 : numerator >= denominator ? 1 : numerator / denominator;
}

std::array<double, 4> pointFaceWeights(const PairPoints& p) {
  const glm::dvec3 first = p[2] - p[1];
  const glm::dvec3 second = p[3] - p[1];
  const glm::dvec3 point = p[0] - p[1];
  const double ff = glm::dot(first, first);
  const double fs = glm::dot(first, second);
  const double ss = glm::dot(second, second);
  const double pf = glm::dot(point, first);
  const double ps = glm::dot(point, second);
  const double area = ff * ss - fs * fs;
  double s = ss * pf - fs * ps;
  double t = ff * ps - fs * pf;
  if (s > 0 && t > 0 && s + t < area) {
    s /= area;
    t /= area;
    return {1, s + t - 1, -s, -t};
  }

  // The best of the three sides, by squared distance less a constant.
  const auto cost = [&](double a, double b) {
    return a * (a * ff - 2 * pf) + b * (b * ss - 2 * ps) + 2 * a * b * fs;
  };
  const double across = unitRatio(ps - pf - fs + ff, ff - 2 * fs + ss);
  s = 1 - across;
  t = across;
  if (const double a = unitRatio(pf, ff); cost(a, 0) < cost(s, t)) s = a, t = 0;
  if (const double b = unitRatio(ps, ss); cost(0, b) < cost(s, t)) s = 0, t = b;
  return {1, s + t - 1, -s, -t};
}

std::array<double, 4> edgeEdgeWeights(const PairPoints& p) {
  const glm::dvec3 first = p[1] - p[0];
  const glm::dvec3 second = p[3] - p[2];
  const glm::dvec3 between = p[2] - p[0];
  const double ff = glm::dot(first, first);
  const double fs = glm::dot(first, second);
  const double ss = glm::dot(second, second);
  const double bf = glm::dot(between, first);
  const double bs = glm::dot(between, second);
  double s = unitRatio(bf * ss - bs * fs, ff * ss - fs * fs);
  const double t = unitRatio(s * fs - bs, ss);
  s = unitRatio(t * fs + bf, ff);
  return {1 - s, s, t - 1, -t};
}

glm::dvec3 weightedSum(const std::array<double, 4>& weights, const PairPoints& p) {
  return weights[1] * (p[1] - p[0]) + weights[2] * (p[2] - p[0]) + weights[3] * (p[3] - p[0]);
}

}  // namespace

double Closest::separation(const PairPoints& points) const {
  return glm::dot(normal, weightedSum(weights, points));
}

Closest closestOf(PairKind kind, const PairPoints& points) {
  Closest closest;
  closest.weights = kind == PairKind::PointFace ? pointFaceWeights(points) : edgeEdgeWeights(points);
  const glm::dvec3 apart = weightedSum(closest.weights, points);
  closest.distance = glm::length(apart);
  if (closest.distance > 0) closest.normal = apart * (1 / closest.distance);
  return closest;
}

double gapAlong(PairKind kind, const PairPoints& points, glm::dvec3 normal) {
  const double first = glm::dot(normal, points[0]);
  const double second = glm::dot(normal, points[1]);
  const double rest = std::max(glm::dot(normal, points[2]), glm::dot(normal, points[3]));
  return kind == PairKind::PointFace ? first - std::max(second, rest) : std::min(first, second) - rest;
}

double PairPath::leastDistance(const Closest& atEnd) const {
  return std::min(atEnd.distance, gapAlong(kind, start, atEnd.normal));
}

// Conservative advancement. Along a fixed normal every point moves at a steady rate, so the time for which
// the slab between the parts stays open is known exactly, however fast they slide past each other.
std::optional<Closest> PairPath::firstWithin(double distance, double radius) const {
  const int split = static_cast<int>(kind);
  PairPoints now = start;
  for (int step = 0;; ++step) {
    const Closest closest = closestOf(kind, now);
    if (closest.distance <= radius + distance || step == kAdvanceSteps) return closest;
    if (!(gapAlong(kind, end, closest.normal) <= radius + distance)) return std::nullopt;
    double fraction = 1;
    for (int a = 0; a < split; ++a) {
      for (int b = split; b < 4; ++b) {
        const double gap = glm::dot(closest.normal, now[a] - now[b]);
        const double closing = gap - glm::dot(closest.normal, end[a] - end[b]);
        if (closing > 0)
          fraction = std::min(fraction, unitRatio(gap - radius - kAdvanceAim * distance, closing));
      }
    }
    for (int k = 0; k < 4; ++k) now[k] += (end[k] - now[k]) * fraction;
  }
}

std::optional<Piercing> piercingOf(glm::dvec3 from, glm::dvec3 to,
                                   const std::array<glm::dvec3, 3>& triangle) {
  const auto [a, b, c] = triangle;
  const glm::dvec3 normal = glm::cross(b - a, c - a);
  const double before = glm::dot(normal, from - a);
  const double after = glm::dot(normal, to - a);
  if (!(before * after < 0)) return std::nullopt;
  const double along = before / (before - after);
  const glm::dvec3 point = from + (to - from) * along;
  const auto areaOver = [&](glm::dvec3 p, glm::dvec3 q) {
    return glm::dot(glm::cross(q - p, point - p), normal);
  };
  const glm::dvec3 weights =
      glm::dvec3(areaOver(b, c), areaOver(c, a), areaOver(a, b)) / glm::dot(normal, normal);
  if (weights.x < 0 || weights.y < 0 || weights.z < 0) return std::nullopt;
  return Piercing{along, weights, before > 0};
}

}  // namespace cloth
