// Exporters that change the samples on their way to another.
#pragma once

#include "formats/export/exporter.hpp"

namespace cloth {

/// Passes on `fps` samples a second, the first being the first that it is given. Their steps count from 0.
std::unique_ptr<Exporter> resampled(std::unique_ptr<Exporter> file, double fps);

/// Passes on nothing until the end, and then a loop: the first samples are dropped, and the last ones fade
/// into them. They wait on disk beside `path`.
std::unique_ptr<Exporter> looped(std::unique_ptr<Exporter> file, const std::filesystem::path& path,
                                 const ExportOptions& options);

}  // namespace cloth
