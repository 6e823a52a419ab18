#include "viewer/run/runner.hpp"

#include <algorithm>
#include <utility>

namespace cloth {
namespace {

/// A scene that runs flat out is not copied more often than any display could show it.
constexpr std::chrono::milliseconds kShortestShowing{6};
/// After a stall, the simulation makes up for at most this much.
constexpr std::chrono::milliseconds kMostCatchUp{50};
constexpr double kLongestWaitMilliseconds = 1e9;

}  // namespace

Runner::Runner(Session session, std::function<void()> wake)
    : session_(std::move(session)),
      wake_(std::move(wake)),
      latest_(std::make_shared<Snapshot>(session_.snapshot())),
      thread_([this] { loop(); }) {}

Runner::~Runner() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  signal_.notify_one();
  thread_.join();
}

void Runner::post(Command command) {
  ++posted_;
  const std::scoped_lock lock(mutex_);
  commands_.push_back(std::move(command));
  signal_.notify_one();
}

void Runner::tell(Message message) {
  {
    const std::scoped_lock lock(mutex_);
    messages_.push_back(std::move(message));
  }
  wake_();
}

std::shared_ptr<const Snapshot> Runner::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

std::vector<Message> Runner::takeMessages() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(messages_, {});
}

Runner::Clock::duration Runner::interval() const {
  const World& world = session_.engine().parameters().world;
  const std::chrono::duration<double, std::milli> wait(
      std::min(world.stepMilliseconds.value_or(1000 * world.timeStep), kLongestWaitMilliseconds));
  return std::chrono::duration_cast<Clock::duration>(wait);
}

bool Runner::guarded(const Command& command) {
  try {
    command(session_);
    return true;
  } catch (const std::exception& error) {
    tell({error.what(), true});
    return false;
  }
}

void Runner::publish() {
  auto snapshot = std::make_shared<Snapshot>(session_.snapshot());
  snapshot->commandsDone = done_;
  {
    const std::scoped_lock lock(mutex_);
    latest_ = std::move(snapshot);
  }
  wake_();
}

void Runner::loop() {
  Clock::time_point lastStep = Clock::now();
  Clock::time_point lastShown;
  for (bool stopping = false; !stopping;) {
    std::unique_lock lock(mutex_);
    const auto called = [&] { return stopping_ || !commands_.empty(); };
    if (session_.paused()) {
      signal_.wait(lock, called);
      lastStep = Clock::now() - interval();
    } else {
      signal_.wait_until(lock, lastStep + interval(), called);
    }
    stopping = stopping_;
    const std::vector<Command> commands = std::exchange(commands_, {});
    lock.unlock();

    for (const Command& command : commands) guarded(command);
    done_ += commands.size();
    if (!commands.empty()) publish();
    if (stopping || session_.paused() || Clock::now() < lastStep + interval()) continue;

    lastStep = std::max(lastStep + interval(), Clock::now() - kMostCatchUp);
    if (!guarded(&Session::step)) session_.setPaused(true);
    if (session_.paused() || interval() >= kShortestShowing || Clock::now() >= lastShown + kShortestShowing) {
      lastShown = Clock::now();
      publish();
    }
  }
}

}  // namespace cloth
