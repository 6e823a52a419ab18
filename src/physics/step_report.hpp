#pragma once

#include <array>
#include <chrono>
#include <string_view>

namespace cloth {

enum class Stage { Prepare, Forces, Bending, Shear, Yarns, Limit, Contact, Advance };
inline constexpr std::array<std::string_view, 8> kStageNames{"prepare", "forces", "bending", "shear",
                                                             "yarns",   "limit",  "contact", "advance"};

struct StepReport {
  bool blewUp = false;        ///< the step would have left a non-finite number, and was undone
  bool hitWorkBound = false;  ///< error control ran out of work, and may have missed the tolerance
  int substeps = 0;
  int evaluations = 0;  ///< of the forces, trial steps included
  double milliseconds = 0;
  std::array<double, kStageNames.size()> stageMilliseconds{};
};

/// Adds its own lifetime to a stage's time.
class StageTimer {
 public:
  StageTimer(StepReport& report, Stage stage) : total_(report.stageMilliseconds[static_cast<int>(stage)]) {}
  ~StageTimer() { total_ += std::chrono::duration<double, std::milli>(Clock::now() - start_).count(); }
  StageTimer(const StageTimer&) = delete;
  StageTimer& operator=(const StageTimer&) = delete;

 private:
  using Clock = std::chrono::steady_clock;
  double& total_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace cloth
