// Single lines. Whole scenes are in scene_printer.cpp.
#include "formats/cloth/printer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/cases.hpp"
#include "scene/attributes/obstacle_forms.hpp"
#include "scene/attributes/packing.hpp"

namespace cloth {
namespace {

// Each piece of a line comes with the space in front of it.

std::string spelledNumber(double number) {
  std::string decimal = fmt::format(" {}", number + 0.0);
  const double inverse = std::round(1 / number);
  const bool neatFraction = decimal.size() > 12 && inverse > 1 && inverse < 1e6 && 1 / inverse == number;
  return neatFraction ? fmt::format(" 1/{}", inverse) : decimal;
}

std::string spelledNumbers(std::span<const double> numbers) {
  std::string text;
  for (const double number : numbers) text += spelledNumber(number);
  return text;
}

template <typename... Fields>
std::string spelledFields(const Fields&... fields) {
  return spelledNumbers(packed(std::tie(fields...)));
}

std::string spelledInQuotes(std::string_view words) {
  std::string text = " \"";
  for (const char character : words) text.append(character == '"' ? 2 : 1, character);
  return text + '"';
}

std::string spelledPath(const AssetPath& asset, const std::filesystem::path& folder) {
  const std::filesystem::path path = asset.file();
  std::filesystem::path shown = path;
  if (!folder.empty() && path.is_absolute()) {
    std::error_code ignored;
    shown = path.lexically_proximate(weakly_canonical(absolute(folder), ignored));
  }
  return spelledInQuotes(shown.generic_string());
}

std::string spelledRange(const IndexRange& range) {
  if (range == IndexRange{}) return " *";
  if (range == IndexRange::only(range.first)) return fmt::format(" {}", range.first);
  return fmt::format(" {}..{}", range.first, range.last) +
         (range.step == 1 ? "" : fmt::format(":{}", range.step));
}

std::string spelledRange(const PercentRange& range) {
  if (!range.hasPercent()) return spelledRange(range.on(0));
  const auto end = [](PercentRange::End each) {
    return fmt::format("{}{}", each.number, each.isPercent ? "%" : "");
  };
  if (range.first == range.last && range.step == 1) return ' ' + end(range.first);
  return fmt::format(" {}..{}", end(range.first), end(range.last)) +
         (range.step == 1 ? "" : fmt::format(":{}", range.step));
}

std::string spelledSet(const ParticleSet& set) {
  return std::visit(
      Cases{[](const Selection& cells) { return spelledRange(cells.u) + spelledRange(cells.v); },
            [](const Boxed<PercentSelection>& shares) {
              return spelledRange(shares->u) + spelledRange(shares->v);
            },
            [](const VertexSelection& vertices) { return " vertex" + spelledRange(vertices.indices); },
            [](const Boxed<BoxSelection>& box) {
              return " box" + spelledFields(box->corner, box->oppositeCorner);
            },
            [](const Boxed<BallSelection>& ball) {
              return " ball" + spelledFields(ball->centre, ball->radius);
            },
            [](const Boxed<GroupSelection>& group) { return " group" + spelledInQuotes(group->name); },
            [](const BorderSelection&) { return std::string(" border"); }},
      set);
}

/// Empty unless the vector is a unit axis.
std::string spelledAxis(std::span<const double> vector) {
  if (std::ranges::count(vector, 0.0) != 2) return {};
  for (int i = 0; i < 3; ++i) {
    if (std::abs(vector[i]) == 1) return fmt::format(" {}{}", vector[i] < 0 ? "-" : "", "xyz"[i]);
  }
  return {};
}

std::string spelledValues(const Setting& setting, const std::filesystem::path& folder) {
  const Attribute& row = attribute(setting.attribute);
  const std::span<const double> n = setting.numbers;
  if (setting.automatic && row.takesAuto()) return " auto";
  if (row.syntax == Syntax::Image) {
    return setting.image.path.empty() ? " none" : spelledPath(setting.image.path, folder);
  }
  if (row.syntax == Syntax::Outline && unpacked<Outline::Shape>(setting.numbers) == Outline::Shape::Image) {
    return spelledPath(setting.image.path, folder);
  }
  if (row.syntax == Syntax::Gravity && n[0] == 0 && n[2] == 0) return spelledNumber(-n[1]);
  if (row.syntax == Syntax::Direction) {
    const std::string u = spelledAxis(n.first(3));
    const std::string v = spelledAxis(n.last(3));
    if (!u.empty() && !v.empty()) return u + v;
  }
  const Value& first = row.values.front();
  if (first.kind == Value::Kind::Switch) return n[0] != 0 ? " on" : " off";
  if (first.kind == Value::Kind::Choice)
    return fmt::format(" {}", first.choices[static_cast<std::size_t>(n[0])]);
  return spelledNumbers(n);
}

std::string spelledParticleEdit(const ParticleEdit& edit) {
  const ParticleSet* particles = selectionOf(edit);
  const std::string uv = particles ? spelledSet(*particles) : "";
  return std::visit(
      Cases{[&](const Pos& pos) { return "Pos" + uv + spelledFields(pos.position); },
            [&](const Stuck&) { return "Stuck" + uv; }, [&](const Free&) { return "Free" + uv; },
            [&](const Attach& attach) { return fmt::format("Attach{} to {}", uv, attach.obstacle); },
            [&](const Move& move) {
              const std::string to = move.lastOffset ? " to" + spelledFields(*move.lastOffset) : "";
              return "Move" + uv + spelledFields(move.offset) + to;
            },
            [&](const Hole&) { return "Hole" + uv; },
            [](const Punch& punch) { return "Punch" + spelledFields(punch.centre, punch.radius); },
            [](const Cut& cut) { return "Cut" + spelledFields(cut.from, cut.to); },
            [](const EdgeCut& cut) { return fmt::format("Cut edge {} {}", cut.from, cut.to); },
            [](const DiscCut& disc) {
              return "Cut disc" + spelledFields(disc.centre, disc.normal, disc.radius);
            }},
      edit);
}

std::string spelledShapeLine(const ShapeLine& line, const std::filesystem::path& folder) {
  std::string text = line.keyword() + spelledPath(line.path(), folder);
  if (!line.part.empty()) text += " part" + spelledInQuotes(line.part);
  if (line.scale) text += " scale" + spelledNumber(*line.scale);
  if (line.rotateDegrees) text += " rotate" + spelledFields(*line.rotateDegrees);
  if (line.offset != glm::dvec3(0)) text += " offset" + spelledFields(line.offset);
  return text;
}

std::string spelledSeam(const Seam& seam) {
  const std::string sheet = seam.otherSheet ? fmt::format(" cloth {}", *seam.otherSheet) : "";
  return "Sew" + spelledSet(seam.own) + " to" + sheet + spelledSet(seam.other);
}

std::string spelledPlayback(const Playback& playback, const std::filesystem::path& folder) {
  std::string text = playback.isCache() ? " cache" + spelledPath(playback.cache, folder) : " play";
  if (!playback.clip.empty()) text += spelledInQuotes(playback.clip);
  if (playback.from != 0) text += " from" + spelledNumber(playback.from);
  if (playback.fps) text += " fps" + spelledNumber(*playback.fps);
  if (playback.loop) text += " loop";
  if (playback.skip != 0) text += " skip" + spelledNumber(playback.skip);
  return text;
}

std::string spelledObstacle(const Obstacle& obstacle, const std::filesystem::path& folder) {
  const WrittenShape written = writtenShape(obstacle.shape);
  std::string text = std::string(written.form.name) + spelledNumbers(written.numbers);
  if (const auto* mesh = std::get_if<Mesh>(&obstacle.shape)) {
    text += spelledPath(mesh->path, folder);
    if (mesh->playback) text += spelledPlayback(*mesh->playback, folder);
  }
  for (const ObstacleOption& option : obstacleOptions()) {
    const std::vector<double> numbers = option.read(obstacle);
    if (!numbers.empty()) text += fmt::format(" {}{}", option.name, spelledNumbers(numbers));
  }
  return text;
}

}  // namespace

std::string printEdit(const Edit& edit, const std::filesystem::path& folder) {
  return std::visit(
      Cases{[&](const Setting& setting) {
              return attribute(setting.attribute).label() + spelledValues(setting, folder);
            },
            [](const ParticleEdit& line) { return spelledParticleEdit(line); },
            [&](const Boxed<Obstacle>& added) { return spelledObstacle(*added, folder); },
            [](const Place& place) { return "Place" + spelledFields(place.obstacle, place.offset); },
            [](const Turn& turn) { return "Turn" + spelledFields(turn.obstacle, turn.degrees); },
            [](const Remove& remove) { return "Remove" + spelledFields(remove.obstacle); },
            [&](const Boxed<ShapeLine>& line) { return spelledShapeLine(*line, folder); },
            [](const Boxed<Seam>& seam) { return spelledSeam(*seam); }},
      edit.change);
}

std::string printEvent(const Event& event, const std::filesystem::path& folder) {
  const std::string when =
      event.rampEnd ? "Ramp" + spelledFields(event.time, *event.rampEnd) : "At" + spelledNumber(event.time);
  return when + ' ' + printEdit(event.edit, folder);
}

}  // namespace cloth
