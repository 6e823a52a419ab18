// Errors and warnings, each with its place. A place is a pointer into one of the texts that were added, so
// that lines and columns are counted only when something is reported.
#pragma once

#include <list>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace cloth {

class Diagnostics {
 public:
  /// Keeps `text`, and returns the copy that places must point into.
  std::string_view addSource(std::string name, std::string text);

  /// Throws the errors so far once there are as many as are ever listed.
  void error(const char* place, std::string message);
  /// Throws the errors so far, with this one.
  [[noreturn]] void fail(const char* place, std::string message);
  void warning(const char* place, std::string message);
  /// False once there are as many as are ever listed.
  bool takesWarnings() const;
  /// Throws an InputError that lists the errors, if there are any.
  void throwErrors() const;
  std::vector<std::string> warnings() const;

 private:
  struct Source {
    std::string name;
    std::string text;
  };
  struct Report {
    std::size_t source = 0;
    std::size_t offset = 0;
    std::string message;
    auto key() const { return std::tie(source, offset, message); }
  };

  void add(std::vector<Report>& reports, const char* place, std::string message) const;
  std::string listOfErrors() const;
  std::string describe(const Report& report, std::string_view severity) const;

  std::list<Source> sources_;
  std::vector<Report> errors_;  ///< both in the order of their places
  std::vector<Report> warnings_;
};

}  // namespace cloth
