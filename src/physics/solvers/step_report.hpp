#pragma once

#include <array>
#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace cloth {

enum class Stage { Prepare, Forces, Bending, Shear, Yarns, Triangles, Limit, Contact, Advance };
inline constexpr std::array<std::string_view, 9> kStageNames{
    "prepare", "forces", "bending", "shear", "yarns", "triangles", "limit", "contact", "advance"};

struct StepReport {
  bool blewUp = false;        ///< the cloth blew up in the step, which was undone
  bool overcrowded = false;   ///< it did so by being crushed too densely for contact to search
  bool hitWorkBound = false;  ///< error control ran out of work, and may have missed the tolerance
  bool limitGaveWay = false;  ///< pins or obstacles hold a sheet stretched beyond its `Limit`
  bool slept = false;         ///< the cloth is at rest, and nothing was solved
  std::vector<std::string> warnings = {};  ///< of garments that are not worn as they should be
  int substeps = 0;
  int evaluations = 0;  ///< of the forces, trial steps included
  double milliseconds = 0;
  std::array<double, kStageNames.size()> stageMilliseconds{};
};

/// Adds its own lifetime to the stages' times.
class StageTimer {
 public:
  StageTimer(StepReport& report, Stage stage) : report_(report), stage_(stage) {}
  ~StageTimer() { moveOnTo(stage_); }
  StageTimer(const StageTimer&) = delete;
  StageTimer& operator=(const StageTimer&) = delete;

  void moveOnTo(Stage next) {
    const Clock::time_point now = Clock::now();
    report_.stageMilliseconds[static_cast<int>(stage_)] +=
        std::chrono::duration<double, std::milli>(now - start_).count();
    start_ = now;
    stage_ = next;
  }

 private:
  using Clock = std::chrono::steady_clock;
  StepReport& report_;
  Stage stage_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace cloth
