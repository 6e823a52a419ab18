#include <fmt/format.h>

#include <algorithm>
#include "core/numbered_path.hpp"
#include "core/output_file.hpp"
#include "formats/export/exported_points.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/obj_faces.hpp"

namespace cloth {
namespace {

/// Lines, in export indices, that use each vertex which no face does. Blender drops an unused vertex, which
/// would put all later ones out of step with the PC2. It ignores points, and crashes on editing a line from a
/// vertex to itself, so loose particles are joined in pairs.
std::vector<Segment> linesBesideFaces(const Tessellation& mesh, std::vector<bool> isUsed) {
  std::vector<Segment> lines;
  for (const SheetTessellation& sheet : mesh.sheets) {
    for (const auto& [a, b] : sheet.strands) {
      lines.push_back({mesh.exportIndex[a], mesh.exportIndex[b]});
      isUsed[mesh.exportIndex[a]] = isUsed[mesh.exportIndex[b]] = true;
    }
  }
  std::vector<std::uint32_t> loose;
  for (std::uint32_t vertex = 0; vertex < isUsed.size(); ++vertex) {
    if (!isUsed[vertex]) loose.push_back(vertex);
  }
  if (loose.size() % 2 == 1 && mesh.existing.size() > 1)
    loose.push_back(loose.back() > 0 ? loose.back() - 1 : 1);
  for (std::size_t i = 0; i + 1 < loose.size(); i += 2) lines.push_back({loose[i], loose[i + 1]});
  return lines;
}

/// The corners of a face must all have the same form.
std::string faceLine(const ObjFace& face) {
  const bool hasUvs =
      std::ranges::all_of(face.corners, [](const ObjCorner& corner) { return corner.uv.has_value(); });
  std::string line = "f";
  for (const auto& [vertex, uv] : face.corners) {
    line += fmt::format(" {}", vertex + 1);
    if (hasUvs) line += fmt::format("/{}", uv.value_or(0) + 1);
    if (face.hasNormals) line += fmt::format("{}/{}", hasUvs ? "" : "/", vertex + 1);
  }
  return line + '\n';
}

/// All sheets are one object, as they are one list of points in a PC2.
void writeObj(OutputFile& file, const Frame& frame, const Surface& surface, const ExportOptions& options) {
  const Tessellation& mesh = surface.tessellation();
  file.write(fmt::format("# sim, frame {}\n", frame.step));
  for (const glm::vec3 p : exportedPositions(surface, mesh.existing, options))
    file.write(fmt::format("v {} {} {}\n", p.x, p.y, p.z));
  for (const glm::vec2 uv : objUvsOf(frame)) file.write(fmt::format("vt {} {}\n", uv.x, uv.y));
  for (const glm::vec3 n : exportedNormals(surface, mesh.existing, options))
    file.write(fmt::format("vn {} {} {}\n", n.x, n.y, n.z));
  std::vector<bool> isUsed(mesh.existing.size());
  forEachObjFace(frame, [&](const ObjFace& face) {
    for (const ObjCorner& corner : face.corners) isUsed[corner.vertex] = true;
    file.write(faceLine(face));
  });
  for (const auto& [a, b] : linesBesideFaces(mesh, std::move(isUsed)))
    file.write(fmt::format("l {} {}\n", a + 1, b + 1));
  file.commit();
}

class ObjExporter final : public Exporter {
 public:
  ObjExporter(const std::filesystem::path& path, ExportOptions options)
      : file_(path), options_(std::move(options)) {}

  void add(const Sample& sample) override { last_ = sample.frame; }
  void finish() override { writeObj(file_, last_, Surface(last_), options_); }

 private:
  OutputFile file_;
  ExportOptions options_;
  Frame last_;
};

class ObjSequenceExporter final : public Exporter {
 public:
  ObjSequenceExporter(std::filesystem::path pattern, ExportOptions options)
      : pattern_(std::move(pattern)), options_(std::move(options)) {
    const OutputFile probe(pathOf(0));  // an unwritable folder shows now, not after the skipped frames
  }

  void add(const Sample& sample) override {
    surface_.update(sample.frame);
    OutputFile file(pathOf(sample.frame.step));
    writeObj(file, sample.frame, surface_, options_);
    written_.add(sample.frame.step);
  }

  void finish() override {
    const std::optional<std::string> note = noteOnLeftovers(pattern_, written_);
    if (note && options_.note) options_.note(*note);
  }

 private:
  std::filesystem::path pathOf(std::int64_t step) const {
    return numberedPath(pattern_, step).value_or(pattern_);
  }

  std::filesystem::path pattern_;
  ExportOptions options_;
  Surface surface_;
  NumberRange written_ = NumberRange::none();
};

}  // namespace

std::unique_ptr<Exporter> makeObjExporter(const std::filesystem::path& path, const ExportOptions& options) {
  if (numberedPath(path, 0)) return std::make_unique<ObjSequenceExporter>(path, options);
  return std::make_unique<ObjExporter>(path, options);
}

}  // namespace cloth
