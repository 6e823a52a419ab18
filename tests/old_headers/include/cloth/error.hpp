#pragma once

#include <stdexcept>

namespace cloth {

/// A scene, an edit or a file that it names is at fault. what() names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The system failed: no display, a full disk, an unwritable folder.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace cloth
