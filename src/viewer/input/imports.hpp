// Brings images and meshes into the running scene, from the file dialog or by a drop.
#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// Applies the setting, a `Texture` or an `Outline`, with the image that the user picks.
void askForImage(App& app, const Setting& setting, int sheet);
void askForMesh(App& app);

/// An image becomes the texture, a mesh an obstacle, and anything else is loaded as a scene. While the dialog
/// asks for a file of this kind, it is the answer.
void takeDroppedFile(App& app, const std::filesystem::path& file);

}  // namespace cloth
