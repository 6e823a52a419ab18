// The files that an .obj or a .usda has beside it.
#pragma once

#include "formats/export/exporter.hpp"

namespace cloth {

/// A file that goes with the export `path`: "my flag.obj" and ".mtl" give "my_flag.mtl". That of a sequence
/// starts with "materials_", so that a wildcard for the frames does not take it in.
std::filesystem::path companionOf(const std::filesystem::path& path, std::string_view ending);
/// Where a format that cannot hold the image of a sheet has it.
std::filesystem::path imagePathOf(const std::filesystem::path& path, const Scene& scene, std::size_t sheet);
/// Writes those. Throws InputError, before the first, if one would replace a file of the scene.
void writeSheetImages(const std::filesystem::path& path, const Scene& scene, const ExportOptions& options);

}  // namespace cloth
