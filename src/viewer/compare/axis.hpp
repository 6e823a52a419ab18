#pragma once

#include <span>
#include <vector>

namespace cloth {

/// One side of a plot.
class Axis {
 public:
  /// Spans the finite ones of `values`. A logarithmic axis leaves out zeros, unless there are negative values
  /// too: it then runs through zero, with decades on both sides.
  Axis(std::span<const double> values, bool logarithmic);

  /// From 0 to 1 along it. It is not finite for a value that the axis cannot show.
  double shareOf(double value) const { return (stretched(value) - low_) / (high_ - low_); }
  /// Round values within it, rising: about this many, or fewer.
  std::vector<double> ticks(int count) const;

 private:
  enum class Scale { Linear, Log, SignedLog };

  double stretched(double value) const;

  Scale scale_ = Scale::Linear;
  double unit_ = 1;  ///< of SignedLog: the first decade beside zero
  double low_ = 0;   ///< stretched, as `high_` is
  double high_ = 1;
};

}  // namespace cloth
