#include "core/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "cloth/error.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

constexpr std::size_t kMaxReports = 20;
/// How much of a long line is shown on each side of the caret.
constexpr std::size_t kContextBytes = 100;

}  // namespace

std::string_view Diagnostics::addSource(std::string name, std::string text) {
  sources_.push_back({std::move(name), std::move(text)});
  return sources_.back().text;
}

void Diagnostics::add(std::vector<Report>& reports, const char* place, std::string message) const {
  Report report{0, 0, std::move(message)};
  std::size_t index = 0;
  for (const Source& source : sources_) {
    const char* start = source.text.data();
    if (std::less_equal()(start, place) && std::less_equal()(place, start + source.text.size())) {
      report.source = index;
      report.offset = place - start;
    }
    ++index;
  }
  // A line that all sheets share is reported once.
  const auto position = std::ranges::lower_bound(reports, report.key(), {}, &Report::key);
  if (position == reports.end() || position->key() != report.key())
    reports.insert(position, std::move(report));
}

void Diagnostics::error(const char* place, std::string message) {
  add(errors_, place, std::move(message));
  if (errors_.size() >= kMaxReports) throwErrors();
}

void Diagnostics::fail(const char* place, std::string message) {
  add(errors_, place, std::move(message));
  throw InputError(listOfErrors());
}

void Diagnostics::warning(const char* place, std::string message) {
  if (takesWarnings()) add(warnings_, place, std::move(message));
}

bool Diagnostics::takesWarnings() const { return warnings_.size() < kMaxReports; }

void Diagnostics::throwErrors() const {
  if (!errors_.empty()) throw InputError(listOfErrors());
}

std::string Diagnostics::listOfErrors() const {
  std::string text;
  for (const Report& report : errors_) text += (text.empty() ? "" : "\n") + describe(report, "error");
  return errors_.size() < kMaxReports ? text : text + "\nstopped here; there may be more";
}

std::vector<std::string> Diagnostics::warnings() const {
  std::vector<std::string> texts;
  texts.reserve(warnings_.size());
  for (const Report& report : warnings_) texts.push_back(describe(report, "warning"));
  return texts;
}

std::string Diagnostics::describe(const Report& report, std::string_view severity) const {
  const Source& source = *std::next(sources_.begin(), static_cast<std::ptrdiff_t>(report.source));
  std::string_view before = std::string_view(source.text).substr(0, report.offset);
  std::string_view after = std::string_view(source.text).substr(report.offset);
  const std::size_t lineStart = before.find_last_of("\r\n") + 1;
  std::size_t line = 1;
  for (std::string_view earlier = before.substr(0, lineStart); !earlier.empty(); takeLine(earlier)) ++line;
  before.remove_prefix(lineStart);

  const std::string left =
      before.size() > kContextBytes
          ? "..." + printable(before.substr(before.size() - kContextBytes), kContextBytes)
          : printable(before, kContextBytes);
  return fmt::format("{}:{}:{}: {}: {}\n{}{}\n{}^", source.name, line, characterCount(before) + 1, severity,
                     report.message, left, printable(takeLine(after), kContextBytes),
                     std::string(characterCount(left), ' '));
}

}  // namespace cloth
