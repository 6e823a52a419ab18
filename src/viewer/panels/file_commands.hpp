// Loading, saving and exporting. Each asks for a file, and acts on the answer.
#pragma once

#include "app.hpp"

namespace cloth {

void askToLoad(App& app);
void askToSave(App& app);
void askToExport(App& app);

/// The folder of the open file, or the working folder.
std::filesystem::path sceneFolder(const App& app);
/// Such as "flag-2.png": after the scene, and not yet taken.
std::filesystem::path unusedName(const App& app, const std::filesystem::path& folder,
                                 std::string_view extension);

}  // namespace cloth
