#include "formats/export/usd/usd_attribute.hpp"

namespace cloth {

void UsdAttribute::append(Spool& spool, double timeCode, std::string_view value) {
  samples_.push_back({timeCode, spool.add(value)});
}

void UsdAttribute::set(Spool& spool, double timeCode, std::string value) {
  if (samples_.empty() || value != latest_) {
    append(spool, timeCode, value);
    latest_ = std::move(value);
    return;
  }
  const Spool::Block held = samples_.back().value;
  if (samples_.size() > 1 && samples_[samples_.size() - 2].value.offset == held.offset) samples_.pop_back();
  samples_.push_back({timeCode, held});
}

void UsdAttribute::write(OutputFile& file, Spool& spool) const {
  if (samples_.empty()) return;
  file.write(fmt::format("        {} = {}", declaration_, spool.read(samples_.front().value)));
  file.write(interpolation_.empty() ? "\n" : fmt::format(" (interpolation = \"{}\")\n", interpolation_));
  if (samples_.front().value.offset == samples_.back().value.offset) return;
  file.write(fmt::format("        {}.timeSamples = {{\n", declaration_));
  for (const TimeSample& sample : samples_)
    file.write(fmt::format("            {:.9g}: {},\n", sample.timeCode, spool.read(sample.value)));
  file.write("        }\n");
}

}  // namespace cloth
