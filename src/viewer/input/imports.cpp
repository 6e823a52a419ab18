#include "viewer/input/imports.hpp"

#include <utility>

#include "formats/assets.hpp"
#include "viewer/input/placement.hpp"

namespace cloth {
namespace {

struct Import {
  Edit edit;
  std::vector<std::string> warnings = {};
};

/// `read` runs on another thread.
void editWithFile(App& app, const std::filesystem::path& file, std::function<Import()> read) {
  const std::string name = file.filename().string();
  app.fileTasks.start("Reading " + name, [&app, name, read = std::move(read)] {
    return [&app, name, imported = read()] {
      app.notices.problem.clear();
      for (const std::string& warning : imported.warnings)
        app.notices.problem.append(name).append(": warning: ").append(warning).append("\n");
      if (app.edit(imported.edit)) app.notices.flash("Added " + name);
    };
  });
}

FileRequest imageRequest(App& app, const Setting& setting, int sheet) {
  const auto accept = [&app, setting, sheet](const std::filesystem::path& file) {
    editWithFile(app, file, [=] {
      return Import{{Setting{setting.attribute, setting.numbers, false, loadImage(file)}, sheet}};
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
      MeshAsset read = loadMesh(file);
      if (!read.clipNotice.empty())
        read.warnings.push_back(read.clipNotice + " to its line in the saved scene");
      return Import{{fittedInto(room, read.mesh)}, read.warnings};
    });
  };
  return {"Choose a mesh", FileRequest::Purpose::Asset, meshExtensions(), app.document().folder(), accept};
}

}  // namespace

void askForImage(App& app, const Setting& setting, int sheet) {
  app.fileRequest = imageRequest(app, setting, sheet);
}

void askForMesh(App& app) { app.fileRequest = meshRequest(app); }

void acceptMeshOffer(App& app, MeshUse use) {
  const std::optional<MeshOffer> offer = std::exchange(app.meshOffer, std::nullopt);
  if (!offer) return;
  if (use == MeshUse::Obstacle && app.document().exists()) return meshRequest(app).accept(offer->file);
  app.openDocument(Document(offer->file, offer->overrides, use));
}

void takeDroppedFile(App& app, const std::filesystem::path& file) {
  const std::optional<FileRequest> asked = std::exchange(app.fileRequest, std::nullopt);
  if (asked && asked->purpose == FileRequest::Purpose::Asset && asked->lists(file))
    return asked->accept(file);
  if (const FileRequest image = imageRequest(app, {AttributeId::Texture}, Edit::kEverySheet);
      image.lists(file))
    return app.document().exists() ? image.accept(file) : app.notices.flash("Load a cloth first");
  app.open(file);
}

}  // namespace cloth
