#include "engine/saved_run.hpp"

#include <limits>

#include "engine/checkpoint_contents.hpp"
#include "physics/model/state_archive.hpp"

namespace cloth {

SavedRun Checkpoint::save() const {
  Contents copy = *contents_;
  SavedRun run{*copy.start, *copy.edited.whole(), copy.timeline.parameters(), {}, {}};
  for (std::size_t sheet = 0; sheet < run.start.sheets.size(); ++sheet)
    run.parameters.sheets[sheet].setup = run.start.sheets[sheet].setup;
  copy.recording.appendTo(run.recorded);

  Archive archive;
  archive(copy.timeline);
  archiveState(archive, copy.timeline.parameters(), copy.state);
  archive.exchange(copy.recording.isWhole());
  run.state = std::move(archive).written();
  return run;
}

Checkpoint Checkpoint::load(SavedRun run) {
  const auto start = std::make_shared<const Scene>(std::move(run.start));
  Contents contents{
      start, EditedScene(std::move(run.edited)), Timeline(*start, run.parameters), startState(*start), {}};
  for (const Event& event : run.recorded)
    contents.recording.add(event.time, event.edit, std::numeric_limits<std::size_t>::max());

  Archive archive(run.state);
  archive(contents.timeline);
  archiveState(archive, contents.timeline.parameters(), contents.state);
  if (!archive.exchange(true)) contents.recording.abandon();
  Checkpoint checkpoint;
  checkpoint.contents_ = std::make_shared<const Contents>(std::move(contents));
  return checkpoint;
}

}  // namespace cloth
