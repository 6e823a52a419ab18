#include "video/ffmpeg.hpp"

#include <fcntl.h>

#include <array>
#include <cerrno>
#include <cloth/error.hpp>
#include <csignal>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
extern char** environ;
#endif

namespace cloth {
namespace {

struct Child {
  std::FILE* input = nullptr;
  std::intptr_t process = 0;
  int error = 0;
};

std::vector<char*> argumentPointers(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

#ifdef _WIN32

Child startChild(std::vector<std::string> words) {
  // The words are joined into one command line. No file name here can hold a quote.
  for (std::string& word : words) word = '"' + word + '"';
  std::array<int, 2> ends{};
  if (_pipe(ends.data(), 1 << 16, _O_BINARY | _O_NOINHERIT) != 0) return {.error = errno};
  const int ownInput = _dup(0);
  _dup2(ends[0], 0);
  const std::intptr_t process = _spawnvp(_P_NOWAIT, "ffmpeg", argumentPointers(words).data());
  const int error = process == -1 ? errno : 0;
  _dup2(ownInput, 0);
  _close(ownInput);
  _close(ends[0]);
  return {_fdopen(ends[1], "wb"), process, error};
}

bool childSucceeded(std::intptr_t process) {
  int status = 0;
  return _cwait(&status, process, 0) != -1 && status == 0;
}

#else

Child startChild(std::vector<std::string> words) {
  // If the child dies, a write must fail and not end this program.
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return {.error = errno};
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  // A request to stop is for this program, which then ends the input, so that the file is completed. Ctrl+C
  // goes to a process group, but a job scheduler or a shutdown signals every process, so those are held off.
  sigset_t requestsToStop;
  sigemptyset(&requestsToStop);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&requestsToStop, signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &requestsToStop);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, "ffmpeg", &actions, &attributes, argumentPointers(words).data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  return {fdopen(ends[1], "w"), process, error};
}

bool childSucceeded(std::intptr_t process) {
  int status = 0;
  while (waitpid(static_cast<pid_t>(process), &status, 0) < 0) {
    if (errno != EINTR) return false;
  }
  return status == 0;
}

#endif

}  // namespace

Ffmpeg::Ffmpeg(std::string video, const std::vector<std::string>& arguments) : video_(std::move(video)) {
  std::vector<std::string> words{"ffmpeg", "-nostdin", "-y", "-xerror", "-loglevel", "error"};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const Child child = startChild(words);
  if (child.error != 0) {
    if (child.input != nullptr) std::fclose(child.input);
    throw SystemError(child.error == ENOENT
                          ? "videos need ffmpeg, which is not on the PATH; install ffmpeg, or write "
                            "pictures, such as frame_%04d.png"
                          : "cannot start ffmpeg: " + std::generic_category().message(child.error));
  }
  input_ = child.input;
  process_ = child.process;
}

Ffmpeg::~Ffmpeg() { closeAndWait(); }

void Ffmpeg::feed(std::span<const std::uint8_t> bytes) {
  while (!bytes.empty()) {
    bytes = bytes.subspan(std::fwrite(bytes.data(), 1, bytes.size(), input_));
    if (!bytes.empty() && errno != EINTR) fail();
  }
}

void Ffmpeg::finish() {
  if (!closeAndWait()) fail();
}

void Ffmpeg::fail() const { throw SystemError("cannot write '" + video_ + "': ffmpeg failed"); }

bool Ffmpeg::closeAndWait() {
  if (input_ == nullptr) return false;
  const bool flushed = std::fclose(std::exchange(input_, nullptr)) == 0;
  return childSucceeded(process_) && flushed;
}

}  // namespace cloth
