#pragma once

#include <string>

#include "scene/scene.hpp"

namespace cloth {

/// A checkpoint taken apart, so that it can leave the process: what has a text, and the rest as bytes.
struct SavedRun {
  Scene start;
  Scene edited;
  Scene parameters;  ///< those in force, with the start's set-up
  std::vector<Event> recorded;
  std::string state;
};

}  // namespace cloth
