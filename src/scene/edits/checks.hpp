// The rules that an edit must meet, whether a file or the panel made it. Each check returns what is wrong,
// in words that need only a place in front. checkEdit, of scene/edit.hpp, runs them all.
#pragma once

#include <optional>
#include <string>

#include "scene/attributes.hpp"

namespace cloth {

using Fault = std::optional<std::string>;

// What is wrong in any scene.

/// `owner` is the name of the line that the value stands in.
Fault faultOfValue(std::string_view owner, const Value& value, double number);
Fault faultOfEdit(const Edit& edit);
/// What keeps the edit from standing after `At`, or after `Ramp`.
Fault faultOfTiming(const Event& event);
Fault faultOfStep(const IndexRange& range);

// What does not fit a given scene.

/// `axis` is 0 for u.
Fault faultOfRange(const IndexRange& range, int axis, glm::ivec2 size);
Fault faultOfSheetNumber(const Scene& scene, int sheet);
Fault faultOfBreaking(const Sheet& sheet, double breaking);
Fault faultOfParticleCount(std::int64_t particles);
Fault faultOfObstacleTotals(std::int64_t obstacles, std::int64_t triangles);
/// For a Place, a Turn, a Remove or an Attach, among so many obstacles.
Fault faultOfObstacleNumber(const Edit& edit, std::int64_t obstacles);

/// Throws InputError if the edit itself does not fit. What it does to the scene's other lines is not tried.
void checkOwnFit(const Scene& scene, const Edit& edit);

}  // namespace cloth
