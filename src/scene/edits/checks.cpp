#include "scene/edits/checks.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "cloth/error.hpp"
#include "core/cases.hpp"
#include "scene/attributes/obstacle_forms.hpp"
#include "scene/attributes/packing.hpp"
#include "scene/scene_limits.hpp"
#include "scene/selection/seams.hpp"
#include "scene/shape/shape_attributes.hpp"

namespace cloth {
namespace {

Fault faultOfValues(std::string_view owner, std::span<const Value> list, std::span<const double> numbers) {
  if (numbers.size() != list.size()) {
    return fmt::format("{} takes {} numbers, not {}", owner, list.size(), numbers.size());
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (Fault fault = faultOfValue(owner, list[i], numbers[i])) return fault;
  }
  return {};
}

template <typename... Fields>
Fault faultOfReals(std::string_view owner, const Fields&... fields) {
  Fault fault;
  forEachScalar(std::tie(fields...), [&](double number) {
    if (!fault) fault = faultOfValue(owner, {"value"}, number);
  });
  return fault;
}

bool isZero(glm::dvec3 vector) { return glm::length(vector) < Value::kTiny; }

Fault faultOfSetting(const Setting& setting) {
  if (static_cast<std::size_t>(setting.attribute) >= attributes().size()) return "unknown attribute";
  const Attribute& row = attribute(setting.attribute);
  if (setting.automatic && row.takesAuto()) return {};
  const std::vector<double>& n = setting.numbers;
  if (Fault fault = faultOfValues(row.label(), row.values, n)) return fault;

  const auto vector = [&](int first) { return glm::dvec3(n[first], n[first + 1], n[first + 2]); };
  if (row.id == AttributeId::Direction) {
    if (isZero(vector(0)) || isZero(vector(3))) return "an axis of Direction cannot be 0 0 0";
    if (glm::length(glm::cross(glm::normalize(vector(0)), glm::normalize(vector(3)))) < 1e-6) {
      return "the two axes of Direction are equal or parallel; they must differ";
    }
  }
  if (row.id == AttributeId::Camera && isZero(vector(0) - vector(3)))
    return "the Camera's eye is at its target";
  if (row.id == AttributeId::Light && isZero(vector(0))) return "the direction to the Light cannot be 0 0 0";
  const bool needsImage = row.id == AttributeId::Outline
                              ? unpacked<Outline::Shape>(n) == Outline::Shape::Image
                              : !setting.image.path.empty();
  if (needsImage && !setting.image.content) return fmt::format("{} needs an image", row.name);
  return {};
}

Fault faultOfObstacle(const Obstacle& obstacle) {
  const WrittenShape written = writtenShape(obstacle.shape);
  if (Fault fault = faultOfValues(written.form.name, written.form.values, written.numbers)) return fault;
  for (const ObstacleOption& option : obstacleOptions()) {
    const std::vector<double> numbers = option.read(obstacle);
    if (numbers.empty()) continue;
    if (Fault fault = faultOfValues(option.name, option.values, numbers)) return fault;
  }
  if (const auto* plane = std::get_if<Plane>(&obstacle.shape); plane && isZero(plane->normal)) {
    return "a Plane's normal cannot be 0 0 0";
  }
  if (const auto* rod = std::get_if<Cylinder>(&obstacle.shape); rod && isZero(rod->to - rod->from)) {
    return "the two ends of a Cylinder must differ";
  }
  if (const auto* mesh = std::get_if<Mesh>(&obstacle.shape); mesh && !mesh->content)
    return "Mesh needs a file";
  const Fault fault = faultOfReals("Place", obstacle.place);
  return fault ? fault : faultOfReals("Turn", obstacle.turnDegrees);
}

Fault faultOfSetNumbers(const ParticleSet& set) {
  if (const auto* box = std::get_if<Boxed<BoxSelection>>(&set))
    return faultOfReals("box", (*box)->corner, (*box)->oppositeCorner);
  const auto* ball = std::get_if<Boxed<BallSelection>>(&set);
  if (!ball) return {};
  return (*ball)->radius < 0 ? Fault("ball: r must be at least 0")
                             : faultOfReals("ball", (*ball)->centre, (*ball)->radius);
}

Fault faultOfShapeLine(const ShapeLine& line) {
  if (!line.file.content && !line.isPattern()) return "Shape needs a file";
  if (Fault fault = faultOfValue("scale", {"s", Value::Kind::Real, "", Value::kTiny}, line.scale.value_or(1)))
    return fault;
  return faultOfReals(line.keyword(), line.rotateDegrees.value_or(glm::dvec3(0)), line.offset);
}

Fault faultOfParticleEdit(const ParticleEdit& edit) {
  if (const ParticleSet* set = selectionOf(edit)) {
    if (Fault fault = faultOfSetNumbers(*set)) return fault;
  }
  return std::visit(
      Cases{[](const Pos& pos) { return faultOfReals("Pos", pos.position); },
            [](const Move& move) {
              return faultOfReals("Move", move.offset, move.lastOffset ? *move.lastOffset : move.offset);
            },
            [](const Cut& cut) { return faultOfReals("Cut", cut.from, cut.to); },
            [](const DiscCut& disc) {
              if (isZero(disc.normal)) return Fault("a disc's normal cannot be 0 0 0");
              return disc.radius < 0 ? Fault("Cut: r must be at least 0")
                                     : faultOfReals("Cut", disc.centre, disc.normal, disc.radius);
            },
            [](const Punch& punch) {
              return punch.radius < 0 ? Fault("Punch: r must be at least 0")
                                      : faultOfReals("Punch", punch.centre, punch.radius);
            },
            [](const auto&) { return Fault(); }},
      edit);
}

bool canRamp(const Edit& edit) {
  return std::visit(Cases{[](const Setting& line) {
                            const Attribute& row = attribute(line.attribute);
                            return row.takesRamp() && !(line.automatic && row.takesAuto());
                          },
                          [](const ParticleEdit& line) { return std::holds_alternative<Move>(line); },
                          [](const Place&) { return true; }, [](const Turn&) { return true; },
                          [](const auto&) { return false; }},
                    edit.change);
}

std::optional<int> obstacleNumberIn(const Edit& edit) {
  if (const auto* attach = std::get_if<Attach>(std::get_if<ParticleEdit>(&edit.change)))
    return attach->obstacle;
  return std::visit(
      [](const auto& line) -> std::optional<int> {
        if constexpr (requires { line.obstacle; }) return line.obstacle;
        return std::nullopt;
      },
      edit.change);
}

void refuse(const Fault& fault) {
  if (fault) throw InputError(*fault);
}

void checkGridSetting(const Scene& scene, const Edit& edit, const Setting& setting) {
  Scene after{scene.world, {}, {}, {}};
  for (const Sheet& sheet : scene.sheets) after.sheets.push_back(sheet.parameters());
  for (Sheet& sheet : sheetsOf(after, edit)) writeSetting(after.world, sheet, setting);

  std::int64_t particles = 0;
  for (const Sheet& sheet : after.sheets) {
    particles += sheet.particleCount();
    refuse(faultOfBreaking(sheet, sheet.mechanics.breaking));
  }
  refuse(faultOfParticleCount(particles));
  for (const Event& event : scene.timeline) {
    if (settingIn(event.edit, AttributeId::Breaking)) checkOwnFit(after, event.edit);
  }
}

void checkNewObstacle(const Scene& scene, const Obstacle& added) {
  std::int64_t triangles = triangleCount(added);
  if (triangles > 0) {
    for (const Obstacle& obstacle : scene.obstacles) triangles += triangleCount(obstacle);
  }
  refuse(faultOfObstacleTotals(std::ssize(scene.obstacles) + 1, triangles));
}

}  // namespace

Fault faultOfValue(std::string_view owner, const Value& value, double number) {
  const auto must = [&](std::string_view be) {
    return fmt::format("{}: {} must be {}, not {}", owner, value.name, be, number);
  };
  if (!std::isfinite(number)) return must("a finite number");
  if (value.kind != Value::Kind::Real && number != std::floor(number)) return must("a whole number");
  if (number >= value.min && number <= value.max) return {};
  if (value.max < Value::kHuge) return must(fmt::format("from {} to {}", value.min, value.max));
  if (number > value.max) return must(fmt::format("at most {}", value.max));
  return must(value.min == Value::kTiny && number <= 0 ? "above 0" : fmt::format("at least {}", value.min));
}

Fault faultOfEdit(const Edit& edit) {
  return std::visit(Cases{[](const Setting& setting) { return faultOfSetting(setting); },
                          [](const ParticleEdit& line) { return faultOfParticleEdit(line); },
                          [](const Boxed<Obstacle>& added) { return faultOfObstacle(*added); },
                          [](const Place& place) { return faultOfReals("Place", place.offset); },
                          [](const Turn& turn) { return faultOfReals("Turn", turn.degrees); },
                          [](const Remove&) { return Fault(); },
                          [](const Boxed<ShapeLine>& line) { return faultOfShapeLine(*line); },
                          [](const Boxed<Seam>& seam) {
                            const Fault fault = faultOfSetNumbers(seam->own);
                            return fault ? fault : faultOfSetNumbers(seam->other);
                          }},
                    edit.change);
}

Fault faultOfTiming(const Event& event) {
  if (std::holds_alternative<Boxed<Seam>>(event.edit.change))
    return "a seam holds from the start, so Sew cannot follow At or Ramp";
  if (rebuildsGrid(event.edit)) return "this line rebuilds the grid, so it cannot follow At or Ramp";
  if (!event.rampEnd) return {};
  if (*event.rampEnd < event.time) {
    return fmt::format("this Ramp ends at {}, before it starts at {}", *event.rampEnd, event.time);
  }
  if (canRamp(event.edit)) return {};
  if (obstacleIn(event.edit))
    return "Ramp cannot add an obstacle; use At, and then Ramp a Place line to move it";
  return "this line acts all at once, so Ramp cannot move it; use At";
}

Fault faultOfStep(const IndexRange& range) {
  if (range.step >= 1 && range.step <= kMaxParticles) return {};
  return fmt::format("a range's step must be from 1 to {}, not {}", kMaxParticles, range.step);
}

Fault faultOfSheetNumber(const Scene& scene, int sheet) {
  if (sheet >= 0 && sheet < std::ssize(scene.sheets)) return {};
  return fmt::format("there is no sheet {}: the scene has {}, counted from 0", sheet, scene.sheets.size());
}

Fault faultOfRange(const IndexRange& range, int axis, glm::ivec2 size) {
  const char name = axis == 0 ? 'u' : 'v';
  for (const int index : {range.first, range.last}) {
    if (index < -size[axis] || index >= size[axis]) {
      return fmt::format("{} = {} is outside the grid: with Size {} {}, {} runs from 0 to {}", name, index,
                         size.x, size.y, name, size[axis] - 1);
    }
  }
  if (Fault fault = faultOfStep(range)) return fault;
  if (const IndexRange resolved = range.within(size[axis]); resolved.first > resolved.last) {
    return fmt::format("the range of {} runs backwards, from {} to {}", name, resolved.first, resolved.last);
  }
  return {};
}

Fault faultOfBreaking(const Sheet& sheet, double breaking) {
  if (breaking == 0 || breaking > 1) return {};
  if (sheet.isMesh()) {
    return fmt::format(
        "Breaking {} would be read as a length, but the edges of a Shape differ; for {:g}% of stretch write "
        "Breaking {:g}",
        breaking, 100 * breaking, 1 + breaking);
  }
  for (int axis = 0; axis < 2; ++axis) {
    if (sheet.size[axis] > 1 && breaking <= sheet.spacing()[axis]) {
      return fmt::format(
          "Breaking {} is read as a length, and is no more than the spacing of {:g}, so every link would "
          "tear at once; for {:g}% of stretch write Breaking {:g}",
          breaking, sheet.spacing()[axis], 100 * breaking, 1 + breaking);
    }
  }
  return {};
}

Fault faultOfParticleCount(std::int64_t particles) {
  if (particles <= kMaxParticles) return {};
  return fmt::format("this makes {} particles; the limit is {} in all", particles, kMaxParticles);
}

Fault faultOfObstacleTotals(std::int64_t obstacles, std::int64_t triangles) {
  if (obstacles > kMaxObstacles) return fmt::format("too many obstacles; the limit is {}", kMaxObstacles);
  if (triangles > kMaxObstacleTriangles) {
    return fmt::format("this makes {} obstacle triangles; the limit is {} in all", triangles,
                       kMaxObstacleTriangles);
  }
  return {};
}

Fault faultOfObstacleNumber(const Edit& edit, std::int64_t obstacles) {
  const std::optional<int> number = obstacleNumberIn(edit);
  if (!number || (*number >= 0 && *number < obstacles)) return {};
  return fmt::format("there is no obstacle {}: the scene has {}, counted from 0", *number, obstacles);
}

void checkOwnFit(const Scene& scene, const Edit& edit) {
  refuse(faultOfEdit(edit));
  if (belongsToSheet(edit) && edit.sheet != Edit::kEverySheet) refuse(faultOfSheetNumber(scene, edit.sheet));
  refuse(faultOfObstacleNumber(edit, std::ssize(scene.obstacles)));
  if (const auto* obstacle = obstacleIn(edit)) checkNewObstacle(scene, *obstacle);
  const auto* setting = std::get_if<Setting>(&edit.change);
  const auto* line = std::get_if<ParticleEdit>(&edit.change);
  const auto* seam = std::get_if<Boxed<Seam>>(&edit.change);
  for (const Sheet& sheet : sheetsOf(scene, edit)) {
    ParticleFinder finder(sheet);
    if (setting) refuse(faultOfAttribute(*setting, sheet.kind()));
    if (setting && setting->attribute == AttributeId::Breaking)
      refuse(faultOfBreaking(sheet, setting->numbers[0]));
    if (line) refuse(faultOfLine(*line, finder).fault);
    if (seam) refuse(faultOfSeam(scene, static_cast<int>(&sheet - scene.sheets.data()), **seam).fault);
  }
  if (setting && rebuildsGrid(edit)) checkGridSetting(scene, edit, *setting);
}

}  // namespace cloth
