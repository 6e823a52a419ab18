// The exporters that makeExporter picks from.
#pragma once

#include "formats/export/exporter.hpp"

namespace cloth {

std::unique_ptr<Exporter> makePc2Exporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeObjExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeClothExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeGlbExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeUsdaExporter(const std::filesystem::path& path, const ExportOptions& options);
std::unique_ptr<Exporter> makeCsvExporter(const std::filesystem::path& path, const ExportOptions& options);

}  // namespace cloth
