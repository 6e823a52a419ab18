#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "scratch_folder.hpp"

extern char** environ;

namespace cloth {

/// A program that runs beside the test, and no longer than this object.
class ChildProcess {
 public:
  explicit ChildProcess(std::vector<std::string> words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    const std::string out = folder_ / "out";
    const std::string err = folder_ / "err";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&pid_, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + words[0]);
  }
  ~ChildProcess() {
    if (status_) return;
    signal(SIGTERM);
    wait();
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  bool running() { return !reap(WNOHANG); }
  /// The exit status, or -1 if a signal ended it.
  int wait() { return reap(0).value_or(-1); }
  void signal(int number) const { kill(pid_, number); }

  std::string out() const { return folder_.read("out"); }
  std::string err() const { return folder_.read("err"); }

 private:
  std::optional<int> reap(int options) {
    if (int raw = 0; !status_ && waitpid(pid_, &raw, options) == pid_)
      status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -1;
    return status_;
  }

  ScratchFolder folder_;
  pid_t pid_ = 0;
  std::optional<int> status_;
};

/// What a program prints. Throws if it fails.
inline std::string outputOf(std::vector<std::string> words) {
  const std::string name = words[0];
  ChildProcess child(std::move(words));
  if (child.wait() != 0) throw std::runtime_error(name + " failed: " + child.err());
  return child.out();
}

}  // namespace cloth
