// The simulation's thread. The window talks to it by commands, and hears back by snapshots, so neither ever
// waits for the other.
#pragma once

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include "viewer/run/session.hpp"

namespace cloth {

/// Something for the user to read.
struct Message {
  std::string text;
  bool isError = false;
};

class Runner {
 public:
  using Command = std::function<void(Session&)>;

  /// `wake` is called from the other thread when there is news.
  Runner(Session session, std::function<void()> wake);
  ~Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  /// Queues a command, which runs between two steps. What it throws becomes a message.
  void post(Command command);
  /// Queues a question about the scene, whose answer any thread may wait for.
  template <typename Question, typename Answer = std::invoke_result_t<Question, const Session&>>
  std::shared_future<Answer> ask(Question question) {
    const auto task = std::make_shared<std::packaged_task<Answer(const Session&)>>(std::move(question));
    std::shared_future<Answer> answer = task->get_future();
    post([task](Session& session) { (*task)(session); });
    return answer;
  }
  /// Any thread may call it.
  void tell(Message message);

  std::shared_ptr<const Snapshot> latest() const;
  /// Whether every command so far had run when the snapshot was taken.
  bool isCurrent(const Snapshot& snapshot) const { return snapshot.commandsDone == posted_; }
  std::vector<Message> takeMessages();
  /// The session's, which never changes.
  const std::shared_ptr<ThreadPool>& threads() const { return session_.threads(); }

 private:
  using Clock = std::chrono::steady_clock;

  void loop();
  Clock::duration interval() const;
  bool guarded(const Command& command);
  void publish();

  Session session_;
  std::function<void()> wake_;
  std::uint64_t posted_ = 0;
  std::uint64_t done_ = 0;

  mutable std::mutex mutex_;
  std::condition_variable signal_;
  std::vector<Command> commands_;
  std::vector<Message> messages_;
  std::shared_ptr<const Snapshot> latest_;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace cloth
