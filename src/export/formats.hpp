// The exporters, and what they share.
#pragma once

#include <bit>
#include <span>

#include "exporter.hpp"
#include "surface.hpp"

namespace cloth {

std::unique_ptr<Exporter> makePc2Exporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeObjExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeClothExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeGlbExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeCsvExporter(const std::filesystem::path& path, const ExportOptions& options);

/// Of the particles that exist, in the units and axes that `options` ask for.
std::vector<glm::vec3> exportedPositions(const Frame& frame, const ExportOptions& options);
/// Likewise, and all of unit length, which importers insist on.
std::vector<glm::vec3> exportedNormals(const Surface& surface, const ExportOptions& options);

static_assert(std::endian::native == std::endian::little, "PC2 and glTF are written as they lie in memory");

template <typename Range>
std::string_view rawBytes(const Range& values) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(values));
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace cloth
