#include "viewer/compare/axis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cloth {
namespace {

/// The least of 1, 2 or 5 times a power of ten that is no less than `step`.
double roundStepUp(double step) {
  const double decade = std::pow(10.0, std::floor(std::log10(step)));
  for (const double factor : {1, 2, 5}) {
    if (factor * decade >= step) return factor * decade;
  }
  return 10 * decade;
}

}  // namespace

Axis::Axis(std::span<const double> values, bool logarithmic) {
  double least = 0;
  for (const double value : values) least = std::isfinite(value) ? std::min(least, value) : least;
  if (logarithmic) scale_ = least < 0 ? Scale::SignedLog : Scale::Log;
  if (least < 0) unit_ = std::pow(10.0, std::floor(std::log10(-least)) - 1);

  low_ = std::numeric_limits<double>::infinity();
  high_ = -low_;
  for (const double value : values) {
    if (!std::isfinite(stretched(value))) continue;
    low_ = std::min(low_, stretched(value));
    high_ = std::max(high_, stretched(value));
  }
  if (low_ > high_) low_ = high_ = 0;
  if (logarithmic) {
    low_ = std::floor(low_);
    high_ = std::max(std::ceil(high_), low_ + 1);
  }
  // Any less would magnify the rounding of floats into a curve.
  const double narrowest = low_ == 0 && high_ == 0 ? 1 : 1e-3 * std::abs(low_);
  high_ = std::max(high_, low_ + narrowest);
}

double Axis::stretched(double value) const {
  if (scale_ == Scale::Linear) return value;
  if (scale_ == Scale::Log) return std::log10(value);
  const double units = std::abs(value) / unit_;
  return std::copysign(units < 1 ? units : 1 + std::log10(units), value);
}

std::vector<double> Axis::ticks(int count) const {
  const double wanted = (high_ - low_) / std::max(count, 1);
  const double step = scale_ == Scale::Linear ? roundStepUp(wanted) : std::ceil(wanted);
  std::vector<double> ticks;
  for (auto i = std::llround(std::ceil(low_ / step)); static_cast<double>(i) <= high_ / step + 1e-9; ++i) {
    const double at = static_cast<double>(i) * step;
    if (scale_ == Scale::SignedLog && i != 0) {
      ticks.push_back(std::copysign(unit_ * std::pow(10.0, std::abs(at) - 1), at));
    } else {
      ticks.push_back(scale_ == Scale::Log ? std::pow(10.0, at) : at);
    }
  }
  return ticks;
}

}  // namespace cloth
