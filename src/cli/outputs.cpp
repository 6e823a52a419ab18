#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/messages.hpp"
#include "cloth/error.hpp"

namespace cloth {

Outputs::Outputs(const std::vector<std::filesystem::path>& paths, const Open& open) {
  for (const std::filesystem::path& path : paths) outputs_.push_back({path, open(path)});
}

bool Outputs::needMeasures() const {
  return std::ranges::any_of(outputs_, &Exporter::needsMeasures, &Output::exporter);
}

void Outputs::add(const Sample& sample) {
  begun_ = true;
  forEachStanding([&](Exporter& exporter) { exporter.add(sample); });
}

void Outputs::finish() {
  if (!begun_) outputs_.clear();
  forEachStanding(&Exporter::finish);
}

void Outputs::printWritten() const {
  for (const Output& output : outputs_) fmt::print("wrote {}\n", output.path.string());
}

void Outputs::forEachStanding(const std::function<void(Exporter&)>& work) {
  for (Output& output : outputs_) {
    try {
      work(*output.exporter);
    } catch (const SystemError& error) {
      printError(error.what());
      output.exporter.reset();  // which frees its room on the disk for the others
      anyFailed_ = true;
    }
  }
  std::erase_if(outputs_, [](const Output& output) { return !output.exporter; });
}

}  // namespace cloth
