#include "viewer/input/imports.hpp"

#include <utility>

#include "formats/assets.hpp"
#include "viewer/input/placement.hpp"

namespace cloth {
namespace {

/// `read` makes the edit, on another thread.
void editWithFile(App& app, const std::filesystem::path& file, std::function<Edit()> read) {
  const std::string name = file.filename().string();
  app.fileTasks.start("Reading " + name, [&app, name, read = std::move(read)] {
    return [&app, name, edit = read()] {
      app.notices.problem.clear();
      if (app.edit(edit)) app.notices.flash("Added " + name);
    };
  });
}

FileRequest imageRequest(App& app, const Setting& setting, int sheet) {
  const auto accept = [&app, setting, sheet](const std::filesystem::path& file) {
    editWithFile(app, file, [=] {
      return Edit{Setting{setting.attribute, setting.numbers, false, loadImage(file)}, sheet};
    });
  };
  return {"Choose an image",
          FileRequest::Purpose::Asset,
          {".png", ".jpg", ".jpeg"},
          app.document().folder(),
          accept};
}

FileRequest meshRequest(App& app) {
  const auto accept = [&app](const std::filesystem::path& file) {
    editWithFile(app, file, [file, room = roomBelowCloth(app.frame())] {
      return Edit{fittedInto(room, loadMesh(file))};
    });
  };
  return {"Choose a mesh",
          FileRequest::Purpose::Asset,
          {".obj", ".stl", ".ply", ".gltf", ".glb"},
          app.document().folder(),
          accept};
}

}  // namespace

void askForImage(App& app, const Setting& setting, int sheet) {
  app.fileRequest = imageRequest(app, setting, sheet);
}

void askForMesh(App& app) { app.fileRequest = meshRequest(app); }

void takeDroppedFile(App& app, const std::filesystem::path& file) {
  const std::optional<FileRequest> asked = std::exchange(app.fileRequest, std::nullopt);
  if (asked && asked->purpose == FileRequest::Purpose::Asset && asked->lists(file))
    return asked->accept(file);
  for (const FileRequest& request :
       {imageRequest(app, {AttributeId::Texture}, Edit::kEverySheet), meshRequest(app)}) {
    if (!request.lists(file)) continue;
    return app.document().exists() ? request.accept(file) : app.notices.flash("Load a cloth first");
  }
  app.open(file);
}

}  // namespace cloth
