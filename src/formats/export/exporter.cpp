#include "formats/export/exporter.hpp"

#include <fmt/format.h>

#include "cloth/error.hpp"
#include "core/numbered_path.hpp"
#include "core/source_text.hpp"
#include "formats/export/formats.hpp"

namespace cloth {

std::unique_ptr<Exporter> makeExporter(const std::filesystem::path& path, const ExportOptions& options) {
  const std::string extension = lowerCase(path.extension().string());
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("cannot export to '{}': {}", path.string(), cause));
  };
  if (extension == ".obj") return makeObjExporter(path, options);
  if (extension == ".png" || extension == ".mp4" || extension == ".gif") {
    throw refusal("pictures and videos are made by 'sim render'");
  }
  if (numberedPath(path, 0)) throw refusal("only .obj can be written as a numbered sequence");
  if (extension == ".pc2") return makePc2Exporter(path, options);
  if (extension == ".cloth") return makeClothExporter(path, options);
  if (extension == ".glb") return makeGlbExporter(path, options);
  if (extension == ".csv") return makeCsvExporter(path, options);
  throw refusal("its name must end in .pc2, .obj, .cloth, .glb or .csv");
}

}  // namespace cloth
