// Reads the words, numbers and paths of one line, in all the ways that people type them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/particle_edit.hpp"

namespace cloth {

/// What is wrong with a line. `place` points into it.
struct LineError {
  const char* place = nullptr;
  std::string message;
  bool wrongCount = false;
};

/// What a comma between two digits means.
enum class Comma { Separates, Decimal };

class LineReader {
 public:
  LineReader(std::string_view line, Comma comma) : rest_(line), comma_(comma) {}

  /// Whether only separators and a comment are left. Like all below, it first passes over separators.
  bool atEnd();
  const char* place();
  /// Just after what was last read, with no separator passed over.
  const char* position() const { return rest_.data(); }
  /// Whether a letter comes next, and not as part of "nan" or "inf".
  bool atWord();

  /// The name that starts a line, with the colon after it.
  std::string_view name();
  /// Passes over `word`, and a colon after it, if it comes next.
  bool accept(std::string_view word);
  void acceptColon();
  /// Up to the next separator.
  std::string_view token();
  double number();
  IndexRange range();
  /// One whose ends may be percentages.
  PercentRange percentRange();
  /// In quotes, or else up to the next separator.
  std::string label();
  /// In quotes, or else up to the line's end or the first of `stopWords`, after passing so many of those.
  std::string path(std::span<const std::string_view> stopWords = {}, int passed = 0);
  /// From here on an x separates too, as in 20x20.
  void splitAtTimes() { timesSeparates_ = true; }
  /// Throws unless the line is used up and its brackets match.
  void finish();

  /// The first comma that stood between two digits in a value, or null.
  const char* commaInNumber() const { return commaInNumber_; }

 private:
  void skipSeparators();
  std::size_t separatorLength(std::string_view text) const;
  std::string_view peekToken();
  std::optional<std::string> quotedPath();

  std::string_view rest_;
  Comma comma_;
  bool timesSeparates_ = false;
  const char* commaInNumber_ = nullptr;
  std::vector<const char*> openBrackets_;
};

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// With a Unicode minus or dash as '-', and a comma as a point.
std::string inAscii(std::string_view token);

}  // namespace cloth
