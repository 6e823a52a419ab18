#include "viewer/input/imports.hpp"

#include <climits>
#include <utility>

#include "core/input_file.hpp"
#include "formats/assets.hpp"
#include "formats/examples.hpp"
#include "formats/meshes/mesh_import.hpp"
#include "formats/meshes/rig.hpp"
#include "scene/fabrics.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/input/arranging.hpp"
#include "viewer/input/placement.hpp"

namespace cloth {
namespace {

struct Import {
  std::function<void(App&)> use;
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
      app.notices.flash("Read " + name);
      app.beginGesture();
      imported.use(app);
    };
  });
}

/// `read` takes a finder that knows the mesh, and its name there.
void setMotion(App& app, int obstacle, const std::function<Mesh(AssetFinder&, const std::string&)>& read) {
  const Mesh old = std::get<Mesh>(app.now().edited->obstacles[obstacle].shape);
  editWithFile(app, old.path.file(), [=] {
    AssetFinder assets({std::filesystem::path()});
    assets.mesh(old.path.file().string());
    Mesh mesh = read(assets, old.path.file().string());
    return Import{[=](App& target) {
      target.rearrange("The motion of a mesh", [=](Scene& scene) {
        requireItem(scene, {Item::Kind::Obstacle, obstacle});
        scene.obstacles[obstacle].shape = mesh;
      });
    }};
  });
}

/// It starts from the rest pose, which is the one that cloth is laid out on.
Mesh loopingClip(AssetFinder& assets, const std::string& file, const std::string& clip) {
  Mesh mesh = assets.playingMesh(file, clip);
  Playback playback = *mesh.playback;
  playback.from = 1;
  playback.loop = true;
  mesh.playback = playback;
  return mesh;
}

FileRequest imageRequest(App& app, const Setting& setting, int sheet) {
  const auto accept = [&app, setting, sheet](const std::filesystem::path& file) {
    editWithFile(app, file, [=] {
      const Edit edit{Setting{setting.attribute, setting.numbers, false, loadImage(file)}, sheet};
      return Import{[edit](App& target) { target.edit(edit); }};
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
    editWithFile(app, file, [file, room = roomBelowCloth(*app.now().start)] {
      const MeshAsset read = loadMesh(file);
      return Import{[obstacle = fittedInto(room, read.mesh)](App& target) { actions::add(target, obstacle); },
                    read.warnings};
    });
  };
  return {"Choose a mesh", FileRequest::Purpose::Asset, meshExtensions(), app.document().folder(), accept};
}

}  // namespace

void askForImage(App& app, const Setting& setting, int sheet) {
  app.fileRequest = imageRequest(app, setting, sheet);
}

void askForMesh(App& app) { app.fileRequest = meshRequest(app); }

void askForShape(App& app) {
  const auto accept = [&app](const std::filesystem::path& file) {
    editWithFile(app, file, [file] {
      const ShapeAsset read = loadShape(file);
      Scene scene = fabricDefaults();
      applyEdit(scene, {ShapeLine{read.file}});
      return Import{[sheet = scene.sheets[0]](App& target) { actions::add(target, sheet); }, read.warnings};
    });
  };
  app.fileRequest = {"Choose a mesh for a sheet", FileRequest::Purpose::Asset, meshExtensions(),
                     app.document().folder(), accept};
}

void addMannequin(App& app) {
  const std::string file = "mannequin.glb";
  const Frame& start = *app.now().start;
  const bool inMetres = start.scene->sheets[0].fabric.has_value();
  editWithFile(app, file, [=, room = roomBelowCloth(start), floor = floorHeight(start)] {
    AssetFinder builtIn({});
    builtIn.mesh(file);
    Obstacle figure = fittedInto(room, loopingClip(builtIn, file, "walk"));
    if (inMetres) {
      figure.scale = 1;
      figure.offset = {0, floor.value_or(0), 0};
    }
    return Import{[figure](App& target) {
      actions::add(target, figure);
      target.reframe();
    }};
  });
}

void playClip(App& app, int obstacle, const std::optional<std::string>& clip) {
  setMotion(app, obstacle, [clip](AssetFinder& assets, const std::string& file) {
    return clip ? loopingClip(assets, file, *clip) : assets.mesh(file).mesh;
  });
}

void askForCache(App& app, int obstacle) {
  const auto accept = [&app, obstacle,
                       path = std::get<Mesh>(app.now().edited->obstacles[obstacle].shape).path](
                          const std::filesystem::path& cache) {
    // The file may have been reloaded behind the dialog.
    const std::vector<Obstacle>& obstacles = app.now().edited->obstacles;
    const Mesh* mesh =
        obstacle < std::ssize(obstacles) ? std::get_if<Mesh>(&obstacles[obstacle].shape) : nullptr;
    if (!mesh || mesh->path != path) throw InputError("That mesh is no longer in the scene");
    setMotion(app, obstacle, [cache](AssetFinder& assets, const std::string& file) {
      return assets.cachedMesh(file, cache.string());
    });
  };
  app.fileRequest = {
      "Choose a point cache", FileRequest::Purpose::Asset, {".pc2"}, app.document().folder(), accept};
}

std::vector<std::string> clipNamesOf(const std::filesystem::path& file) {
  std::string bytes = file.is_absolute() ? readFile(file, INT_MAX)
                                         : std::string(findExampleAsset(file.string()).value_or(""));
  std::vector<std::string> names;
  if (const std::shared_ptr<const Rig> rig = importMesh(std::move(bytes), file).rig) {
    for (const Clip& clip : rig->clips)
      names.push_back(clip.name.empty() ? std::to_string(names.size()) : clip.name);
  }
  return names;
}

void acceptMeshOffer(App& app, MeshUse use) {
  const std::optional<MeshOffer> offer = std::exchange(app.meshOffer, std::nullopt);
  if (!offer) return;
  if (use == MeshUse::Obstacle && app.document().exists()) return meshRequest(app).accept(offer->file);
  app.openDocument(Document(offer->file, offer->overrides, use));
}

void takeDroppedFile(App& app, const std::filesystem::path& file) {
  const std::optional<FileRequest> asked = std::exchange(app.fileRequest, std::nullopt);
  if (asked && asked->purpose == FileRequest::Purpose::Asset && asked->lists(file)) {
    try {
      asked->accept(file);
    } catch (const std::runtime_error& error) {
      app.notices.problem = error.what();
    }
    return;
  }
  if (const FileRequest image = imageRequest(app, {AttributeId::Texture}, Edit::kEverySheet);
      image.lists(file))
    return app.document().exists() ? image.accept(file) : app.notices.flash("Load a cloth first");
  app.open(file);
}

}  // namespace cloth
