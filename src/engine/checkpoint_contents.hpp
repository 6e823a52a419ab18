// What a Checkpoint holds. Only this layer looks inside.
#pragma once

#include "engine/edited_scene.hpp"
#include "engine/engine.hpp"
#include "engine/recording.hpp"
#include "engine/timeline.hpp"

namespace cloth {

struct Checkpoint::Contents {
  std::shared_ptr<const Scene> start;  ///< as it was at the last reset
  EditedScene edited;
  Timeline timeline;
  State state;
  Recording recording;
};

}  // namespace cloth
