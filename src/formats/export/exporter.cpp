#include "formats/export/exporter.hpp"

#include <fmt/format.h>

#include "cloth/error.hpp"
#include "core/numbered_path.hpp"
#include "core/source_text.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/timing/retiming.hpp"

namespace cloth {

std::unique_ptr<Exporter> makeExporter(const std::filesystem::path& path, const ExportOptions& options) {
  const std::string extension = lowerCase(path.extension().string());
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("cannot export to '{}': {}", path.string(), cause));
  };
  const auto atRate = [&](std::unique_ptr<Exporter> file) {
    return options.fps ? resampled(std::move(file), *options.fps) : std::move(file);
  };
  const auto animation = [&](std::unique_ptr<Exporter> file) {
    return atRate(options.loop ? looped(std::move(file), path, options) : std::move(file));
  };
  if (extension == ".obj") return animation(makeObjExporter(path, options));
  if (extension == ".png" || extension == ".mp4" || extension == ".gif") {
    throw refusal("pictures and videos are made by 'sim render'");
  }
  if (numberedPath(path, 0)) throw refusal("only .obj can be written as a numbered sequence");
  if (extension == ".pc2") return animation(makePc2Exporter(path, options));
  if (extension == ".glb") return animation(makeGlbExporter(path, options));
  if (extension == ".usda") return animation(makeUsdaExporter(path, options));
  if (extension == ".cloth") return atRate(makeClothExporter(path, options));
  if (extension == ".csv") return makeCsvExporter(path, options);
  throw refusal("its name must end in .usda, .pc2, .obj, .cloth, .glb or .csv");
}

}  // namespace cloth
