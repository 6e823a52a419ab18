// Brings images and meshes into the running scene, from the file dialog or by a drop.
#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// Applies the setting, a `Texture` or an `Outline`, with the image that the user picks.
void askForImage(App& app, const Setting& setting, int sheet);
void askForMesh(App& app);
void askForShape(App& app);
/// The built-in figure, walking on the spot.
void addMannequin(App& app);

/// These two are for an obstacle that is a mesh. With no clip, it stands still.
void playClip(App& app, int obstacle, const std::optional<std::string>& clip);
void askForCache(App& app, int obstacle);
/// Reads the whole file. Throws InputError.
std::vector<std::string> clipNamesOf(const std::filesystem::path& file);

/// Answers the app's offer. As cloth the mesh is a new scene, and as an obstacle it joins the one that is
/// open.
void acceptMeshOffer(App& app, MeshUse use);

/// An image becomes the texture, a mesh is offered, and anything else is loaded as a scene. While the dialog
/// asks for a file of this kind, it is the answer.
void takeDroppedFile(App& app, const std::filesystem::path& file);

}  // namespace cloth
