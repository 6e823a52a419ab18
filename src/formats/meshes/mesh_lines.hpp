#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cloth {

/// Hands out the words of a mesh file, a line at a time. Faults throw an InputError that names the line.
class MeshLines {
 public:
  explicit MeshLines(std::string_view text) : rest_(text) {}

  /// Moves to the next line with words on it. A backslash continues a line, and `#` starts a comment.
  bool next();
  const std::vector<std::string_view>& words() const { return words_; }
  std::size_t number() const { return number_; }
  std::size_t bytesLeft() const { return rest_.size(); }

  /// The finite number that a word spells in full. A decimal comma reads as a point.
  float real(std::string_view word) const;
  /// `what` is what the word should have been: "a count".
  std::int64_t whole(std::string_view word, std::string_view what) const;
  [[noreturn]] void fail(std::string_view cause) const;

  /// Notes that this line can be read, but perhaps not as it was meant.
  void doubt(std::string_view cause);
  /// Doubts a line whose first word is unknown.
  void passOver();
  /// With its line; empty if there was none.
  const std::string& firstDoubt() const { return doubt_; }

 private:
  std::string_view rest_;
  std::vector<std::string_view> words_;
  std::size_t number_ = 0;
  std::string doubt_;
};

}  // namespace cloth
