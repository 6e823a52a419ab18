// A USD stage as text: under /sim, a mesh for each sheet and then for each obstacle.
#include <glm/gtc/color_space.hpp>

#include "formats/export/companion_files.hpp"
#include "formats/export/exported_obstacle.hpp"
#include "formats/export/exported_points.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/raw_bytes.hpp"
#include "formats/export/sheet_faces.hpp"
#include "formats/export/sheet_look.hpp"
#include "formats/export/usd/usd_attribute.hpp"
#include "formats/export/usd/usd_material.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// Those that are never set are left out of the file.
struct UsdMesh {
  UsdAttribute faceSizes{"int[] faceVertexCounts"};
  UsdAttribute corners{"int[] faceVertexIndices"};
  UsdAttribute points{"point3f[] points"};
  UsdAttribute extent{"float3[] extent"};
  UsdAttribute normals{"normal3f[] normals", "vertex"};
  UsdAttribute vertexUvs{"texCoord2f[] primvars:st", "vertex"};
  UsdAttribute cornerUvs{"texCoord2f[] primvars:st", "faceVarying"};
  UsdAttribute uvIndices{"int[] primvars:st:indices"};
  UsdAttribute color{"color3f[] primvars:displayColor"};
  UsdAttribute backColor{"color3f[] primvars:backColor"};
  UsdAttribute visibility{"token visibility"};
  UsdAttribute place{"double3 xformOp:translate"};
  UsdAttribute turn{"quatf xformOp:orient"};
};

/// A classic scene has no unit of its own, so `--scale` is taken to make metres of it.
double metresPerUnit(const Scene& scene, const ExportOptions& options) {
  const auto isInMetres = [](const Sheet& sheet) { return sheet.fabric || sheet.isMesh(); };
  return std::ranges::any_of(scene.sheets, isInMetres) ? 1 / options.scale : 1;
}

class UsdaExporter final : public Exporter {
 public:
  UsdaExporter(const std::filesystem::path& path, ExportOptions options)
      : path_(path), file_(path), spool_(path), options_(std::move(options)) {}

  void add(const Sample& sample) override {
    const Frame& frame = sample.frame;
    if (!scene_) {
      first_ = frame;
      rate_ = options_.fps.value_or(1 / frame.scene->world.timeStep);
      sheets_.resize(frame.scene->sheets.size());
    }
    scene_ = frame.scene;
    timeCode_ = (frame.time - first_.time) * rate_;
    const bool hasNewFaces = surface_.update(frame) != Surface::Changed::Nothing;
    for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
      if (hasNewFaces) setFaces(frame, sheet);
      setSheet(sheet);
    }
    addNewObstacles(obstacles_, frame, first_, options_);
    for (std::size_t k = 0; k < obstacles_.size(); ++k) setObstacle(sample, k);
  }

  void finish() override {
    file_.write(fmt::format(
        "#usda 1.0\n(\n    defaultPrim = \"sim\"\n    metersPerUnit = {:.9g}\n    upAxis = \"{}\"\n"
        "    timeCodesPerSecond = {rate:.9g}\n    framesPerSecond = {rate:.9g}\n    startTimeCode = 0\n"
        "    endTimeCode = {end:.9g}\n)\n\ndef Xform \"sim\" (kind = \"component\")\n{{",
        metresPerUnit(*scene_, options_), options_.zUp ? "Z" : "Y", fmt::arg("rate", rate_),
        fmt::arg("end", timeCode_)));
    for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) writeSheet(sheet);
    for (std::size_t k = 0; k < obstacles_.size(); ++k) writeObstacle(k);
    file_.write("}\n");
    file_.flush();
    writeSheetImages(path_, *scene_, options_);
    file_.commit();
  }

 private:
  void set(UsdAttribute& attribute, std::string value) { attribute.set(spool_, timeCode_, std::move(value)); }

  void setPoints(UsdMesh& mesh, const std::vector<glm::vec3>& points, std::vector<glm::vec3> normals) {
    Bounds bounds;
    for (const glm::vec3 point : points) bounds.add(toFloat4(point));
    // Three decimals shade as well as nine, in half the text.
    for (glm::vec3& normal : normals) normal = glm::round(1000.0F * normal) / 1000.0F;
    mesh.points.append(spool_, timeCode_, usdArray(points));
    set(mesh.extent, usdArray(std::vector{toVec3(bounds.low), toVec3(bounds.high)}));
    set(mesh.normals, usdArray(normals));
  }

  void setFaces(const Frame& frame, std::size_t sheet) {
    std::vector<std::uint32_t> sizes;
    std::vector<std::uint32_t> corners;
    std::vector<std::uint32_t> uvs;
    forEachFaceOfSheet(frame, sheet, [&](const SheetFace& face) {
      sizes.push_back(static_cast<std::uint32_t>(face.corners.size()));
      for (const FaceCorner& corner : face.corners) {
        corners.push_back(corner.vertex);
        uvs.push_back(corner.uv.value_or(0));
      }
    });
    UsdMesh& mesh = sheets_[sheet];
    set(mesh.faceSizes, usdArray(sizes));
    set(mesh.corners, usdArray(corners));
    const ShapedMesh* shaped = scene_->sheets[sheet].mesh.get();
    if (shaped && shaped->polygons.hasUvs()) {
      set(mesh.cornerUvs, usdArray(uvsOfSheet(frame, sheet)));
      set(mesh.uvIndices, usdArray(uvs));
    } else {
      set(mesh.vertexUvs, usdArray(vertexUvsOfSheet(frame.layout(), sheet)));
    }
  }

  void setSheet(std::size_t sheet) {
    UsdMesh& mesh = sheets_[sheet];
    const std::span<const std::uint32_t> vertices = exportedOf(surface_.layout(), sheet);
    setPoints(mesh, exportedPositions(surface_, vertices, options_),
              exportedNormals(surface_, vertices, options_));
    set(mesh.color, usdArray<glm::vec3>({SideLook(*scene_, sheet, FabricSide::Front).linearColor()}));
    set(mesh.backColor, usdArray<glm::vec3>({SideLook(*scene_, sheet, FabricSide::Back).linearColor()}));
  }

  void setObstacle(const Sample& sample, std::size_t number) {
    ExportedObstacle& obstacle = obstacles_[number];
    const bool isNew = number == obstacleMeshes_.size();
    UsdMesh& mesh = isNew ? obstacleMeshes_.emplace_back() : obstacleMeshes_[number];
    const ShapeMesh& shape = obstacle.shapeIn(sample);
    if (isNew) {
      set(mesh.faceSizes, usdArray(std::vector<std::uint32_t>(shape.triangles.size(), 3)));
      set(mesh.corners, usdArray(fromRawBytes<std::uint32_t>(rawBytes(shape.triangles))));
      set(mesh.color, usdArray<glm::vec3>({glm::convertSRGBToLinear(obstacle.color())}));
      if (timeCode_ > 0) mesh.visibility.set(spool_, 0, "\"invisible\"");
    }
    if (isNew || obstacle.deforms()) setPoints(mesh, shape.positions, shape.normals);
    const ObstaclePose pose = obstacle.poseIn(sample.frame);
    const glm::quat turn = pose.rotation;
    set(mesh.place, usdValue(glm::vec3(pose.centre)));
    set(mesh.turn, fmt::format("({},{},{},{})", turn.w, turn.x, turn.y, turn.z));
    set(mesh.visibility, obstacle.isIn(sample.frame) ? "\"inherited\"" : "\"invisible\"");
  }

  void beginMesh(std::string_view name, const UsdMesh& mesh) {
    file_.write(
        fmt::format("\n    def Mesh \"{0}\" (prepend apiSchemas = [\"MaterialBindingAPI\"])\n    {{\n"
                    "        uniform token subdivisionScheme = \"none\"\n"
                    "        rel material:binding = </sim/{0}/material>\n",
                    name));
    for (const UsdAttribute* attribute :
         {&mesh.color, &mesh.backColor, &mesh.visibility, &mesh.place, &mesh.turn, &mesh.faceSizes,
          &mesh.corners, &mesh.vertexUvs, &mesh.cornerUvs, &mesh.uvIndices, &mesh.extent, &mesh.points,
          &mesh.normals})
      attribute->write(file_, spool_);
  }

  void writeSheet(std::size_t sheet) {
    const std::string name = nameOfSheet(*scene_, sheet);
    const SideLook look(*scene_, sheet);
    const std::string image = look.needsImage() ? imagePathOf(path_, *scene_, sheet).filename().string() : "";
    beginMesh(name, sheets_[sheet]);
    file_.write("        uniform bool doubleSided = 1\n");
    file_.write(
        usdMaterial("/sim/" + name, look.linearColor(), image, surface_.layout().sheets[sheet].tiles));
    file_.write("    }\n");
  }

  void writeObstacle(std::size_t number) {
    const ExportedObstacle& obstacle = obstacles_[number];
    beginMesh(obstacle.name(), obstacleMeshes_[number]);
    file_.write("        uniform token[] xformOpOrder = [\"xformOp:translate\", \"xformOp:orient\"]\n");
    file_.write(usdMaterial("/sim/" + obstacle.name(), {glm::convertSRGBToLinear(obstacle.color()), 1}));
    file_.write("    }\n");
  }

  std::filesystem::path path_;
  OutputFile file_;
  Spool spool_;
  ExportOptions options_;
  std::shared_ptr<const Scene> scene_;  ///< the latest
  Frame first_;
  double rate_ = 1;
  double timeCode_ = 0;
  Surface surface_;
  std::vector<UsdMesh> sheets_;
  std::vector<ExportedObstacle> obstacles_;
  std::vector<UsdMesh> obstacleMeshes_;
};

}  // namespace

std::unique_ptr<Exporter> makeUsdaExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<UsdaExporter>(path, options);
}

}  // namespace cloth
