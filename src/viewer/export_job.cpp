#include "viewer/export_job.hpp"

#include <fmt/format.h>

#include "formats/export/timing/retiming.hpp"

namespace cloth {

ExportJob::ExportJob(Runner& runner, ExportOrder order) : runner_(runner), order_(std::move(order)) {
  if (isPicturePath(order_.path)) context_.emplace();
  const std::shared_future<Scene> take =
      runner.ask([](const Session& session) { return session.engine().recording(); });
  thread_ = std::thread([this, take] {
    if (context_) context_->use(true);
    try {
      write(take.get());
    } catch (const std::exception& error) {
      runner_.tell({error.what(), true});
    }
    if (context_) context_->use(false);
    finished_ = true;
  });
}

ExportJob::~ExportJob() {
  stop();
  thread_.join();
}

std::optional<double> ExportJob::secondsLeft() const {
  const int done = done_;
  if (done == 0) return std::nullopt;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  return spent.count() * (order_.frames - done) / done;
}

void ExportJob::write(Scene take) {
  std::string notes;
  ExportOptions meshes = order_.meshes;
  meshes.guard = OverwriteGuard(take);
  meshes.guard.check(order_.path, order_.numbers());
  meshes.timeline = take.timeline;
  meshes.note = [&](const std::string& note) { notes += "\n" + note; };
  Engine engine(std::move(take), runner_.threads());
  order_.video.fps = meshes.fps;
  std::unique_ptr<Exporter> exporter = context_ ? makeVideoExporter(order_.path, engine.frame(), order_.video)
                                                : makeExporter(order_.path, meshes);
  if (context_ && meshes.loop) exporter = looped(std::move(exporter), order_.path, meshes);

  StepReport report;
  for (;; ++done_) {
    if (done_ >= order_.first)
      exporter->add({engine.frame(), exporter->needsMeasures() ? engine.measure() : Measures{}, report});
    if (done_ == order_.frames || stopping_) break;
    report = engine.step();
    if (report.blewUp) break;
  }
  if (done_ < order_.first) {
    return runner_.tell({fmt::format("Nothing was exported: the run {} before frame {}",
                                     report.blewUp ? "blew up" : "was stopped", order_.first),
                         report.blewUp});
  }
  exporter->finish();
  if (report.blewUp) notes += "\nThe simulation blew up in the next one.";
  runner_.tell({fmt::format("Exported {} frames to {}{}", done_ - order_.first, order_.path.string(), notes),
                report.blewUp});
}

}  // namespace cloth
