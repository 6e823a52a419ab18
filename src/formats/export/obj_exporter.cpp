#include <fmt/format.h>

#include <algorithm>

#include "core/numbered_path.hpp"
#include "core/output_file.hpp"
#include "formats/export/companion_files.hpp"
#include "formats/export/exported_obstacle.hpp"
#include "formats/export/exported_points.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/sheet_faces.hpp"
#include "formats/export/sheet_look.hpp"

namespace cloth {
namespace {

/// Lines, in the sheet's indices, that use each vertex which no face does. Blender drops an unused vertex,
/// which would put all later ones out of step with the PC2. It ignores points, and crashes on editing a line
/// from a vertex to itself, so loose particles are joined in pairs.
std::vector<Segment> linesBesideFaces(const Frame& frame, std::size_t sheet, std::vector<bool> isUsed) {
  const Layout& layout = frame.layout();
  std::vector<Segment> lines;
  for (Segment strand : (*frame.topology->tessellation)[sheet].strands) {
    for (std::uint32_t& end : strand) {
      end = layout.exportIndex[end] - layout.exportIndex[exportedOf(layout, sheet).front()];
      isUsed[end] = true;
    }
    lines.push_back(strand);
  }
  std::vector<std::uint32_t> loose;
  for (std::uint32_t vertex = 0; vertex < isUsed.size(); ++vertex) {
    if (!isUsed[vertex]) loose.push_back(vertex);
  }
  if (loose.size() % 2 == 1 && isUsed.size() > 1) loose.push_back(loose.back() > 0 ? loose.back() - 1 : 1);
  for (std::size_t i = 0; i + 1 < loose.size(); i += 2) lines.push_back({loose[i], loose[i + 1]});
  return lines;
}

/// Writes one object after another. Each has a material of its own name.
class ObjObjects {
 public:
  ObjObjects(OutputFile& file, const ExportOptions& options) : file_(file), options_(options) {}

  void addSheet(const Frame& frame, const Surface& surface, std::size_t sheet) {
    const std::span<const std::uint32_t> vertices = exportedOf(frame.layout(), sheet);
    const std::vector<glm::vec2> uvs = uvsOfSheet(frame, sheet);
    begin(nameOfSheet(*frame.scene, sheet), exportedPositions(surface, vertices, options_), uvs,
          exportedNormals(surface, vertices, options_));
    std::vector<bool> isUsed(vertices.size());
    forEachFaceOfSheet(frame, sheet, [&](const SheetFace& face) {
      for (const FaceCorner& corner : face.corners) isUsed[corner.vertex] = true;
      writeFace(face);
    });
    for (const auto& [a, b] : linesBesideFaces(frame, sheet, std::move(isUsed)))
      file_.write(fmt::format("l {} {}\n", first_.vertex + a, first_.vertex + b));
  }

  /// A sharp edge has two normals, but its vertices only once.
  void addObstacle(ExportedObstacle& obstacle, const Sample& sample) {
    const ShapeMesh& shape = obstacle.shapeIn(sample);
    const ObstaclePose pose = obstacle.poseIn(sample.frame);
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals(shape.normals.size());
    for (std::size_t i = 0; i < normals.size(); ++i) {
      if (positions.size() <= shape.sources[i]) positions.resize(shape.sources[i] + 1);
      positions[shape.sources[i]] = pose.centre + pose.rotation * glm::dvec3(shape.positions[i]);
      normals[i] = pose.rotation * glm::dvec3(shape.normals[i]);
    }
    begin(obstacle.name(), positions, {}, normals);
    for (const Triangle& triangle : shape.triangles) {
      file_.write("f");
      for (const std::uint32_t corner : triangle)
        file_.write(fmt::format(" {}//{}", first_.vertex + shape.sources[corner], first_.normal + corner));
      file_.write("\n");
    }
  }

 private:
  /// They count from 1, through the whole file.
  struct Numbers {
    std::size_t vertex;
    std::size_t uv;
    std::size_t normal;
  };

  void begin(std::string_view name, std::span<const glm::vec3> positions, std::span<const glm::vec2> uvs,
             std::span<const glm::vec3> normals) {
    file_.write(fmt::format("o {}\n", name));
    for (const glm::vec3 p : positions) file_.write(fmt::format("v {} {} {}\n", p.x, p.y, p.z));
    for (const glm::vec2 uv : uvs) file_.write(fmt::format("vt {} {}\n", uv.x, uv.y));
    for (const glm::vec3 n : normals) file_.write(fmt::format("vn {} {} {}\n", n.x, n.y, n.z));
    file_.write(fmt::format("usemtl {}\n", name));
    first_ = next_;
    next_ = {first_.vertex + positions.size(), first_.uv + uvs.size(), first_.normal + normals.size()};
  }

  /// The corners of a face must all have the same form.
  void writeFace(const SheetFace& face) {
    const bool hasUvs =
        std::ranges::all_of(face.corners, [](const FaceCorner& corner) { return corner.uv.has_value(); });
    std::string line = "f";
    for (const auto& [vertex, uv] : face.corners) {
      line += fmt::format(" {}", first_.vertex + vertex);
      if (hasUvs) line += fmt::format("/{}", first_.uv + uv.value_or(0));
      if (face.hasNormals) line += fmt::format("{}/{}", hasUvs ? "" : "/", first_.normal + vertex);
    }
    file_.write(line + '\n');
  }

  OutputFile& file_;
  const ExportOptions& options_;
  Numbers first_{1, 1, 1};
  Numbers next_{1, 1, 1};
};

/// The last sample, or with a number in the path each. One .mtl serves them all.
class ObjExporter final : public Exporter {
 public:
  ObjExporter(std::filesystem::path path, ExportOptions options)
      : path_(std::move(path)), materials_(companionOf(path_, ".mtl")), options_(std::move(options)) {
    // An unwritable folder shows now, not after the skipped frames.
    const OutputFile probe(numberedPath(path_, 0).value_or(path_));
    options_.guard.check(materials_);
  }

  void add(const Sample& sample) override {
    if (!first_.scene) first_ = sample.frame;
    last_ = sample;
    if (const std::optional<std::filesystem::path> numbered = numberedPath(path_, sample.frame.step)) {
      writeLast(*numbered);
      written_.add(sample.frame.step);
    }
  }

  void finish() override {
    if (!numberedPath(path_, 0)) writeLast(path_);
    writeMaterials();
    if (const std::optional<std::string> note = noteOnLeftovers(path_, written_)) options_.tell(*note);
  }

 private:
  void writeLast(const std::filesystem::path& path) {
    const Frame& frame = last_.frame;
    surface_.update(frame);
    OutputFile file(path);
    file.write(fmt::format("# sim, frame {}\nmtllib {}\n", frame.step, materials_.filename().string()));
    ObjObjects objects(file, options_);
    for (std::size_t sheet = 0; sheet < frame.scene->sheets.size(); ++sheet)
      objects.addSheet(frame, surface_, sheet);
    addNewObstacles(obstacles_, frame, first_, options_);
    for (ExportedObstacle& obstacle : obstacles_) {
      if (obstacle.isIn(frame)) objects.addObstacle(obstacle, last_);
    }
    file.commit();
  }

  void writeMaterials() const {
    const Scene& scene = *last_.frame.scene;
    writeSheetImages(path_, scene, options_);
    OutputFile file(materials_);
    const auto add = [&](std::string_view name, glm::dvec4 color) {
      file.write(fmt::format("\nnewmtl {}\nKd {:.6g} {:.6g} {:.6g}\nKs 0 0 0\nd {:.6g}\nillum 1\n", name,
                             color.r, color.g, color.b, color.a));
    };
    file.write("# sim\n");
    for (std::size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
      const SideLook look(scene, sheet);
      add(nameOfSheet(scene, sheet), look.color());
      if (look.needsImage())
        file.write(fmt::format("map_Kd {}\n", imagePathOf(path_, scene, sheet).filename().string()));
    }
    for (const ExportedObstacle& obstacle : obstacles_) add(obstacle.name(), {obstacle.color(), 1});
    file.commit();
  }

  std::filesystem::path path_;
  std::filesystem::path materials_;
  ExportOptions options_;
  Frame first_;
  Sample last_;
  Surface surface_;
  std::vector<ExportedObstacle> obstacles_;
  NumberRange written_ = NumberRange::none();
};

}  // namespace

std::unique_ptr<Exporter> makeObjExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<ObjExporter>(path, options);
}

}  // namespace cloth
