#pragma once

#include "formats/export/exporter.hpp"

namespace cloth {

/// The files of `--out`. One that fails is reported and dropped, and does not cost the others their frames.
class Outputs {
 public:
  using Open = std::function<std::unique_ptr<Exporter>(const std::filesystem::path&)>;

  /// Throws what `open` does, so that a path which cannot be written shows before any step.
  Outputs(const std::vector<std::filesystem::path>& paths, const Open& open);

  bool empty() const { return outputs_.empty(); }
  bool needMeasures() const;
  bool anyFailed() const { return anyFailed_; }

  void add(const Sample& sample);
  /// Completes the files, unless they never had a sample.
  void finish();
  /// Names those that finish() completed.
  void printWritten() const;

 private:
  struct Output {
    std::filesystem::path path;
    std::unique_ptr<Exporter> exporter;
  };

  void forEachStanding(const std::function<void(Exporter&)>& work);

  std::vector<Output> outputs_;
  bool begun_ = false;
  bool anyFailed_ = false;
};

}  // namespace cloth
