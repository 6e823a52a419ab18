#include "formats/export/companion_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbered_path.hpp"
#include "formats/export/sheet_look.hpp"

namespace cloth {

std::filesystem::path companionOf(const std::filesystem::path& path, std::string_view ending) {
  const std::optional<std::filesystem::path> first = numberedPath(path, 0);
  std::string stem = first ? "materials_" + first->stem().string() : path.stem().string();
  // These would end the name where an .obj or a .usda gives it.
  std::ranges::replace_if(
      stem, [](char letter) { return std::string_view(" \t\n#@").find(letter) != std::string_view::npos; },
      '_');
  return path.parent_path() / stem.append(ending);
}

std::filesystem::path imagePathOf(const std::filesystem::path& path, const Scene& scene, std::size_t sheet) {
  return companionOf(path, fmt::format("_{}.png", nameOfSheet(scene, sheet)));
}

void writeSheetImages(const std::filesystem::path& path, const Scene& scene, const ExportOptions& options) {
  std::vector<std::size_t> sheets;
  for (std::size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
    if (SideLook(scene, sheet).needsImage()) sheets.push_back(sheet);
  }
  for (const std::size_t sheet : sheets) options.guard.check(imagePathOf(path, scene, sheet));
  for (const std::size_t sheet : sheets) SideLook(scene, sheet).writeImage(imagePathOf(path, scene, sheet));
}

}  // namespace cloth
