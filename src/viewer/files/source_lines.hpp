// The lines of a .cloth text, to be changed one at a time. All others keep their very bytes.
#pragma once

#include <functional>
#include <list>
#include <span>

#include "scene/builder/statement.hpp"

namespace cloth {

using LineContent = decltype(Statement::content);

struct SourceLine {
  std::string text;
  std::optional<LineContent> content;  ///< none for a blank line or a comment
  int sheet = Edit::kEverySheet;       ///< in whose part of the file it stands

  template <typename Kind>
  const Kind* as() const {
    return content ? std::get_if<Kind>(&*content) : nullptr;
  }
  /// A line of this kind that has no `At` or `Ramp`.
  template <typename Kind>
  const Kind* change() const {
    return as<Edit>() ? std::get_if<Kind>(&as<Edit>()->change) : nullptr;
  }
  /// Whether it starts a sheet or acts on one, now or later.
  bool isOfSheet() const;
};

class SourceLines {
 public:
  using Line = std::list<SourceLine>::iterator;
  using Test = std::function<bool(const SourceLine&)>;

  /// Paths are relative to `from` in the text, and to `to` from now on. Throws InputError.
  SourceLines(std::string_view text, const std::filesystem::path& from, std::filesystem::path to);

  std::vector<Line> where(const Test& test);
  /// These two keep the line's comment.
  void rewrite(Line line, LineContent content);
  void erase(Line line);
  /// After the last of `kin`. With none, after the last line of the sheet, or else at the end.
  Line add(LineContent content, int sheet, std::span<const Line> kin = {});
  void moveAfter(Line line, Line other) { lines_.splice(std::next(other), lines_, line); }
  void startSheetAt(Line line);
  /// Makes these lines say what is wanted, in that order, with as few changes as come easily.
  void reconcile(std::span<const Line> lines, std::span<const LineContent> wanted, int sheet);

  std::string text() const;

 private:
  std::string printed(const LineContent& content, const std::filesystem::path& folder) const;

  std::list<SourceLine> lines_;
  std::filesystem::path folder_;
  std::string_view newline_;
};

/// For a list that has lost entries and gained others at its end: each old entry's new index, or -1. The
/// pairs are those that are most alike in all; a `likeness` of 0 never pairs.
std::vector<int> traceEntries(int oldCount, int newCount, const std::function<int(int, int)>& likeness);

/// From its #, or empty.
std::string_view commentOf(std::string_view line);

}  // namespace cloth
