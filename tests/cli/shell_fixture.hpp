#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>

#include "scratch_folder.hpp"

namespace cloth {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CLOTH_SANITIZED
#endif
#endif
/// A sanitizer reserves terabytes of address space, so no memory cap or measure means anything under one.
#if defined(CLOTH_SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

/// Runs commands as a user would: in a shell, in an empty folder, with `sim` on the path and no display.
class Shell : public ::testing::Test {
 protected:
  /// Returns the exit status.
  int sh(const std::string& script) {
    const ScratchFolder control;
    const std::string setUp = "unset DISPLAY WAYLAND_DISPLAY; PATH=\"" +
                              std::filesystem::path(CLOTH_SIM).parent_path().string() + ":$PATH\"; cd '" +
                              folder.path().string() + "' || exit 99\n";
    control.write("script", setUp + script + '\n');
    const int status =  // NOLINTNEXTLINE(bugprone-command-processor): the tests are scripts
        std::system(("cd '" + control.path().string() + "' && bash script >out 2>err </dev/null").c_str());
    out = control.read("out");
    err = control.read("err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  ScratchFolder folder;
  std::string out;
  std::string err;
};

}  // namespace cloth
