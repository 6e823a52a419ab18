#include <rapidcheck.h>

#include <cmath>

#include "scene/attributes/obstacle_forms.hpp"
#include "scene/tidy.hpp"
#include "scene_testing.hpp"

namespace cloth {
namespace {

int pick(int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); }

/// Often a round number, and otherwise one that needs all of its digits.
double anyNumber(const Value& value = {"x"}) {
  const double share = pick(3) == 0 ? pick(3) / 2.0 : pick(1 << 30) / double{1 << 30};
  const double number = std::lerp(value.usualMin, value.usualMax, share);
  return value.kind == Value::Kind::Real ? number : std::round(std::min(number, 12.0));
}

std::vector<double> anyNumbers(const std::vector<Value>& list) {
  std::vector<double> numbers;
  numbers.reserve(list.size());
  for (const Value& value : list) numbers.push_back(anyNumber(value));
  return numbers;
}

glm::dvec3 anyVector() { return {anyNumber(), anyNumber(), anyNumber()}; }

ParticleEdit anyParticleEdit() {
  const auto range = [] {
    return pick(2) == 0 ? IndexRange::only(pick(8) - 4) : IndexRange{pick(3), -1 - pick(2), 1 + pick(3)};
  };
  const Selection particles{range(), range()};
  const std::array<ParticleEdit, 8> kinds{Stuck{particles},
                                          Free{particles},
                                          Hole{particles},
                                          Pos{particles, anyVector()},
                                          Move{particles, anyVector(), {}},
                                          Move{particles, anyVector(), anyVector()},
                                          Punch{anyVector(), 2},
                                          Cut{anyVector(), anyVector()}};
  return kinds[pick(8)];
}

Edit anyEdit(int sheets) {
  const int sheet = pick(sheets + 1) - 1;
  const int kind = pick(10);
  if (kind < 5) {
    const Attribute& row = attributes()[pick(static_cast<int>(attributes().size()))];
    return {Setting{row.id, anyNumbers(row.values), pick(4) == 0}, sheet};
  }
  if (kind < 8) return {anyParticleEdit(), sheet};
  if (kind < 9) return pick(2) == 0 ? Edit{Place{pick(2), anyVector()}} : Edit{Remove{pick(2)}};
  const ShapeForm& form = shapeForms()[pick(static_cast<int>(shapeForms().size()))];
  Obstacle obstacle;
  obstacle.shape = form.make(anyNumbers(form.values));
  for (const ObstacleOption& option : obstacleOptions()) {
    if (pick(3) == 0) option.write(obstacle, anyNumbers(option.values));
  }
  return {obstacle};
}

/// Made by edits, as the viewer makes them, so that the parser has no hand in it.
Scene anyScene() {
  Scene scene = parseScene(pick(2) == 0 ? "Size 9 8" : "Fabric wool\nSize 9 8");
  scene.sheets.resize(1 + pick(3), Sheet(scene.sheets[0]));
  for (int edits = pick(60); edits > 0; --edits) {
    const Edit edit = anyEdit(static_cast<int>(scene.sheets.size()));
    if (inputErrorOf([&] { checkEdit(scene, edit); }) != "no error") continue;
    if (rebuildsGrid(edit) || pick(3) > 0) {
      applyEdit(scene, edit);
    } else {
      scene.timeline.push_back({pick(4) / 3.0, std::nullopt, edit});
      if (std::holds_alternative<Place>(edit.change)) scene.timeline.back().rampEnd = 2;
    }
  }
  return scene;
}

TEST(Printer, AnyScenePrintsAndParsesBackTheSame) {
  EXPECT_TRUE(rc::check([] {
    const Scene scene = anyScene();
    const std::string text = printScene(scene);
    RC_LOG() << text;
    const Scene loaded = parseScene(text);
    const bool same = loaded == tidied(scene);
    RC_ASSERT(same);
    RC_ASSERT(printScene(loaded) == text);
  }));
}

TEST(Printer, TidyingKeepsTheLastWordOnEachParticle) {
  const auto outcome = [](const Sheet& sheet) {
    std::map<std::array<int, 3>, std::array<double, 3>> last;  // by kind, u and v
    for (const ParticleEdit& line : sheet.setup) {
      const auto note = [&](const ParticleSet& particles, int kind, glm::dvec3 value) {
        std::get<Selection>(particles).forEach(sheet.size, [&](int u, int v) {
          last[{kind, u, v}] = {value.x, value.y, value.z};
        });
      };
      if (const auto* pos = std::get_if<Pos>(&line)) note(pos->particles, 0, pos->position);
      if (const auto* hole = std::get_if<Hole>(&line)) note(hole->particles, 1, {});
      if (const auto* stuck = std::get_if<Stuck>(&line)) note(stuck->particles, 2, {});
      if (const auto* free = std::get_if<Free>(&line)) {
        std::get<Selection>(free->particles).forEach(sheet.size, [&](int u, int v) {
          last.erase({2, u, v});
        });
      }
    }
    return last;
  };
  EXPECT_TRUE(rc::check([&] {
    Sheet sheet;
    sheet.size = {11, 7};
    for (int lines = pick(20); lines > 0; --lines) sheet.setup.push_back(anyParticleEdit());
    const auto before = outcome(sheet);
    tidySetup(sheet);
    const bool same = outcome(sheet) == before;
    RC_ASSERT(same);
  }));
}

TEST(Printer, EqualScenesPrintTheSameText) {
  EXPECT_EQ(printScene(
                parseScene("Stuck 2 0\nHole 5 5\nStuck 0..1 0\nKS 5\nCut 1 1 2 2\nCut 0 0 1 1\nBase -0 0 0")),
            printScene(parseScene(
                "Near 5 50\nFar 5 10\nCross 5 10\nCut 0 0 1 1\nCut 1 1 2 2\nStuck 0..2 0\nHole 5 -15")));
}

TEST(Printer, WritesWhatAPersonWould) {
  const std::string text = printScene(parseScene("Fabric silk\nStuck 63 0\nStuck 0..63 5\nDirection x -y"));
  for (const std::string line :
       {"Time 1/60", "G 9.81", "Direction x -y", "Stuck -1 0", "Stuck * 5", "Density 0.083"}) {
    EXPECT_THAT(text, HasSubstr('\n' + line + '\n'));
  }
}

}  // namespace
}  // namespace cloth
