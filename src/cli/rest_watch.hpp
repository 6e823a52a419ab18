#pragma once

#include "engine/frame.hpp"

namespace cloth {

/// Tells when a cloth has come to rest: for a whole second no particle has strayed by more than a
/// thousandth of its sheet's size, and nothing that could disturb it is still to come.
class RestWatch {
 public:
  explicit RestWatch(const std::vector<Event>& timeline);
  /// Takes each frame in turn.
  bool atRest(const Frame& frame);

 private:
  bool strayed(const Frame& frame) const;

  double lastEvent_ = 0;
  Frame reference_;  ///< since when it has been still
};

}  // namespace cloth
