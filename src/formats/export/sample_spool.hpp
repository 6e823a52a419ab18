#pragma once

#include "formats/export/exporter.hpp"
#include "formats/export/spool.hpp"

namespace cloth {

/// Keeps samples, with their positions on disk. All come back with the faces of the last, and with no pins or
/// measures.
class SampleSpool {
 public:
  explicit SampleSpool(const std::filesystem::path& target) : positions_(target) {}

  void add(const Sample& sample);
  /// Keeps the first, the third and so on.
  void dropEveryOther();

  std::size_t size() const { return entries_.size(); }
  double timeAt(std::size_t index) const { return entries_[index].time; }
  Sample at(std::size_t index);

 private:
  struct Entry {
    std::int64_t step;
    double time;
    std::shared_ptr<const Scene> scene;
    std::vector<ObstaclePose> obstacles;
    ShapeFade fade;
    Spool::Block positions;
  };

  Spool positions_;
  std::vector<Entry> entries_;
  std::shared_ptr<const Topology> topology_;
};

}  // namespace cloth
