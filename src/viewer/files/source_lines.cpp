#include "viewer/files/source_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/source_text.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/cloth/statement_parser.hpp"

namespace cloth {
namespace {

/// Beyond this many, entries are paired as they stand.
constexpr std::int64_t kMostPairings = 250'000;
constexpr std::string_view kBlanks = " \t";

std::string_view firstWordOf(std::string_view line) { return line.substr(0, line.find(' ')); }

/// 0 for lines of different names, and more for each word that they share.
int likenessOfLines(std::string_view one, std::string_view other) {
  constexpr int kOfEqualLines = 100;
  if (one == other) return kOfEqualLines;
  if (firstWordOf(one) != firstWordOf(other)) return 0;
  int likeness = 0;
  while (!one.empty() && !other.empty()) {
    if (firstWordOf(one) == firstWordOf(other)) ++likeness;
    for (std::string_view* rest : {&one, &other})
      rest->remove_prefix(std::min(firstWordOf(*rest).size() + 1, rest->size()));
  }
  return likeness;
}

}  // namespace

bool SourceLine::isOfSheet() const {
  if (as<ClothLine>()) return true;
  return as<Event>() ? belongsToSheet(as<Event>()->edit) : as<Edit>() && belongsToSheet(*as<Edit>());
}

SourceLines::SourceLines(std::string_view text, const std::filesystem::path& from, std::filesystem::path to)
    : folder_(std::move(to)), newline_(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
  AssetFinder assets({}, TextureDecoding::OnDemand);
  if (!from.empty()) assets.addFolder(from);
  int sheets = 0;
  int sheet = Edit::kEverySheet;
  while (!text.empty()) {
    SourceLine& line = lines_.emplace_back(SourceLine{std::string(takeLine(text)), {}});
    try {
      if (std::optional<ParsedLine> parsed = parseLine(line.text, assets))
        line.content = parsed->statement.content;
    } catch (const LineError& error) {
      throw InputError(error.message);
    }
    if (const auto* cloth = line.as<ClothLine>()) sheet = cloth->returnsTo ? *cloth->returnsTo : sheets++;
    line.sheet = sheet;
    if (line.content && printed(*line.content, from) != printed(*line.content, folder_))
      rewrite(std::prev(lines_.end()), *line.content);
  }
}

std::string SourceLines::printed(const LineContent& content, const std::filesystem::path& folder) const {
  if (const auto* edit = std::get_if<Edit>(&content)) return printEdit(*edit, folder);
  if (const auto* event = std::get_if<Event>(&content)) return printEvent(*event, folder);
  const std::optional<int> sheet = std::get<ClothLine>(content).returnsTo;
  return sheet ? fmt::format("Cloth {}", *sheet) : "Cloth";
}

std::vector<SourceLines::Line> SourceLines::where(const Test& test) {
  std::vector<Line> found;
  for (auto line = lines_.begin(); line != lines_.end(); ++line) {
    if (line->content && test(*line)) found.push_back(line);
  }
  return found;
}

void SourceLines::rewrite(Line line, LineContent content) {
  const std::string_view old = line->text;
  const std::string_view code = old.substr(0, old.size() - commentOf(old).size());
  const std::size_t start = std::min(code.find_first_not_of(kBlanks), code.size());
  std::string words = printed(content, folder_);
  const std::size_t name = firstWordOf(words).size();
  if (sameWord(code.substr(start, name + 1), words.substr(0, name) + ':')) words.insert(name, ":");
  line->text =
      fmt::format("{}{}{}", old.substr(0, start), words, old.substr(code.find_last_not_of(kBlanks) + 1));
  line->content = std::move(content);
}

void SourceLines::erase(Line line) {
  line->text = std::string(commentOf(line->text));
  line->content.reset();
  if (line->text.empty()) lines_.erase(line);
}

SourceLines::Line SourceLines::add(LineContent content, int sheet, std::span<const Line> kin) {
  auto before = kin.empty() ? lines_.end() : std::next(kin.back());
  if (kin.empty() && sheet != Edit::kEverySheet) {
    const auto last = std::find_if(lines_.rbegin(), lines_.rend(), [&](const SourceLine& line) {
      return line.sheet == sheet && line.isOfSheet();
    });
    if (last != lines_.rend()) before = last.base();
  }
  if (std::holds_alternative<ClothLine>(content) && !lines_.empty()) lines_.insert(before, {"", {}, sheet});
  return lines_.insert(before, {printed(content, folder_), std::move(content), sheet});
}

void SourceLines::startSheetAt(Line line) { lines_.insert(line, {"Cloth", ClothLine{}, line->sheet}); }

void SourceLines::reconcile(std::span<const Line> lines, std::span<const LineContent> wanted, int sheet) {
  std::vector<std::string> had(lines.size());
  std::vector<std::string> wants(wanted.size());
  std::ranges::transform(lines, had.begin(), [&](Line line) { return printed(*line->content, folder_); });
  std::ranges::transform(wanted, wants.begin(),
                         [&](const LineContent& each) { return printed(each, folder_); });
  const std::vector<int> fates =
      traceEntries(static_cast<int>(had.size()), static_cast<int>(wants.size()),
                   [&](int old, int now) { return likenessOfLines(had[old], wants[now]); });

  std::vector<Line> kin(lines.begin(), lines.end());
  const auto paired = std::ranges::count_if(fates, [](int fate) { return fate >= 0; });
  for (const LineContent& content : wanted.subspan(paired)) kin.push_back(add(content, sheet, kin));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (fates[i] < 0) {
      erase(lines[i]);
    } else if (had[i] != wants[fates[i]]) {
      rewrite(lines[i], wanted[fates[i]]);
    }
  }
}

std::string SourceLines::text() const {
  std::string text;
  for (const SourceLine& line : lines_) text.append(line.text).append(newline_);
  return text;
}

std::vector<int> traceEntries(int oldCount, int newCount, const std::function<int(int, int)>& likeness) {
  std::vector<int> fates(oldCount, -1);
  if (std::int64_t{oldCount} * newCount > kMostPairings) {
    for (int i = 0; i < std::min(oldCount, newCount); ++i) fates[i] = i;
    return fates;
  }
  // best[old][now] is the most likeness that the entries from these two on can have.
  std::vector best(oldCount + 1, std::vector<int>(newCount + 1));
  const auto ifPaired = [&](int old, int now) {
    const int alike = likeness(old, now);
    return alike > 0 ? alike + best[old + 1][now + 1] : -1;
  };
  for (int old = oldCount - 1; old >= 0; --old) {
    for (int now = 0; now < newCount; ++now)
      best[old][now] = std::max(best[old + 1][now], ifPaired(old, now));
  }
  for (int old = 0, now = 0; old < oldCount && now < newCount; ++old) {
    if (ifPaired(old, now) == best[old][now]) fates[old] = now++;
  }
  return fates;
}

std::string_view commentOf(std::string_view line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') quoted = !quoted;
    if (line[at] == '#' && !quoted) return line.substr(at);
  }
  return {};
}

}  // namespace cloth
