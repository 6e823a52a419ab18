// What keys and buttons do to lay a scene out.
#pragma once

#include "viewer/app.hpp"

namespace cloth::actions {

/// Each of these goes back to the start and pauses, with the new item selected.
void add(App& app, const Obstacle& obstacle);
void add(App& app, const Sheet& sheet);
/// A plain grid of the first sheet's cloth, above all that there is.
void addPlainSheet(App& app);
void duplicateSelected(App& app);
void deleteSelected(App& app);

/// Selects it, and takes up the tool that shows its handles.
void select(App& app, Item item);
std::string nextHandles(App& app);

void undo(App& app);
void redo(App& app);

enum class Side { Front, Right, Top };
inline constexpr std::array kSideNames{"Front", "Side", "Top"};
bool isSeenFrom(const Camera& camera, Side side);
void lookFrom(App& app, Side side);
std::string nextSide(App& app);

}  // namespace cloth::actions
