#include "viewer/file_tasks.hpp"

namespace cloth {
namespace {

constexpr std::chrono::milliseconds kNoticeableWait{200};

}  // namespace

void FileTasks::start(std::string doing, std::function<Outcome()> work) {
  std::packaged_task<Outcome()> task(std::move(work));
  std::future<Outcome> outcome = task.get_future();
  std::future<void> thread = std::async(std::launch::async, [task = std::move(task), wake = wake_]() mutable {
    task();
    wake();
  });
  tasks_.push_back(
      {std::move(doing), std::chrono::steady_clock::now(), std::move(outcome), std::move(thread)});
}

bool FileTasks::finishOldest() {
  if (!busy() || tasks_.front().outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    return false;
  }
  std::future<Outcome> outcome = std::move(tasks_.front().outcome);
  tasks_.pop_front();
  outcome.get()();
  return true;
}

std::optional<std::string> FileTasks::slowOne() const {
  if (!busy() || std::chrono::steady_clock::now() - tasks_.front().start < kNoticeableWait)
    return std::nullopt;
  return tasks_.front().doing;
}

}  // namespace cloth
