// What keys and buttons do. Each returns a few words that say what it did.
#pragma once

#include <string>

#include "viewer/app.hpp"

namespace cloth::actions {

std::string nextMovement(App& app);
std::string toggleAdaptive(App& app);
std::string togglePause(App& app);
std::string singleStep(App& app);
std::string frameBack(App& app);
std::string frameForward(App& app);
std::string reset(App& app);
std::string toggleAllPins(App& app);
std::string randomHole(App& app);
std::string randomGash(App& app);

/// Adds wind along a direction of the screen: x is right, y up, and z out of it.
std::string addWind(App& app, glm::vec3 onScreen);
std::string calm(App& app);

std::string nextParticleStyle(App& app);
std::string nextObstacleStyle(App& app);
std::string toggleSurface(App& app);
std::string toggleNormals(App& app);
std::string toggleBlending(App& app);
std::string focus(App& app);
std::string toggleKeepInFocus(App& app);
std::string resetArcballs(App& app);
std::string keepView(App& app);
std::string chooseTool(App& app, Tool tool);

/// The `Camera` or the `Light` line that gives this view.
Setting viewSetting(const View& view, AttributeId id);

/// "Wind 3 m/s".
std::string describeWind(const World& world);

}  // namespace cloth::actions
