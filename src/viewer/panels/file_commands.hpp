// Loading, saving and exporting. Each asks for a file, and acts on the answer.
#pragma once

#include "core/image.hpp"
#include "viewer/app.hpp"

namespace cloth {

void askToLoad(App& app);
void askToSave(App& app);
/// Asks only the first time, or if another program has changed the file since.
void saveOrAsk(App& app);
void askToExport(App& app);

/// Asks nothing: it takes a new name in the working folder. A failure is shown as a problem.
void saveScreenshot(App& app, const std::function<Image()>& take);

}  // namespace cloth
