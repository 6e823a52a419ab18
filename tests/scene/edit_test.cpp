#include "scene/edits/setting_ramp.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "scene_testing.hpp"
#include "shape_file.hpp"

namespace cloth {
namespace {

Scene edited(std::string_view text, std::string_view line, int sheet = Edit::kEverySheet) {
  Scene scene = parseScene(text);
  applyEdit(scene, parseEdit(scene, line, sheet));
  return scene;
}

SettingRamp rampTo(const Scene& scene, std::string_view line) {
  return {scene, std::get<Setting>(parseEdit(scene, line).change), 0};
}

Scene ramped(std::string_view text, std::string_view line, double fraction) {
  Scene scene = parseScene(text);
  rampTo(scene, line).apply(scene, fraction);
  return scene;
}

TEST(AttributeTable, EachRowIsAtItsIdAndReadsBackWhatItWrote) {
  for (const Attribute& row : attributes()) {
    SCOPED_TRACE(row.label());
    ASSERT_EQ(&attribute(row.id), &row);
    EXPECT_FALSE(row.help.empty());
    Setting setting{row.id};
    for (const Value& value : row.values) {
      const auto place = static_cast<double>(setting.numbers.size());
      setting.numbers.push_back(value.kind == Value::Kind::Real ? 0.9 - place * place / 32 : 1);
    }
    Scene scene =
        parseScene(appliesTo(row, SheetKind::Grid) ? "Distance 0.1" : ShapeFile(kTriangleObj).line());
    applyEdit(scene, {setting});
    EXPECT_EQ(currentSetting(scene, row.id), setting);
    EXPECT_EQ(parseEdit(scene, printEdit({setting})), Edit{setting});
  }
}

TEST(AttributeTable, KnowsWhatIsInForce) {
  const Scene silk = parseScene("Fabric silk");
  EXPECT_TRUE(isInForce(silk, AttributeId::Density));
  EXPECT_FALSE(isInForce(silk, AttributeId::Mass));
  EXPECT_FALSE(isInForce(silk, AttributeId::Stretch));
  EXPECT_TRUE(isInForce(silk, AttributeId::StretchV));
  EXPECT_DOUBLE_EQ(currentSetting(silk, AttributeId::Mass).numbers[0], 0.083 / 63 / 63);
}

TEST(Edits, ActOnOneSheetOrAll) {
  EXPECT_EQ(edited("Cloth\nCloth", "Mass 5", 1), parseScene("Cloth\nCloth\nMass 5"));
  EXPECT_EQ(edited("Cloth\nCloth", "Mass 5"), parseScene("Mass 5\nCloth\nCloth"));
}

TEST(Edits, AFabricChangesTheMaterialAlone) {
  const Scene scene = edited("", "Fabric denim");
  EXPECT_EQ(scene.world, World{});
  EXPECT_EQ(scene.sheets[0].size, glm::ivec2(20));
  EXPECT_EQ(scene.sheets[0].mechanics, parseScene("Fabric denim").sheets[0].mechanics);
  EXPECT_EQ(edited("Fabric silk\nDensity 1", "Fabric silk"), parseScene("Fabric silk\nDensity 1"));
}

TEST(Edits, ANewSizeKeepsCornersAtTheCorners) {
  EXPECT_EQ(edited("Stuck 19 0\nStuck 0 *\nAt 1 Free 19 0", "Size 8 30"),
            parseScene("Size 8 30\nStuck 7 0\nStuck 0 *\nAt 1 Free 7 0"));
}

TEST(Edits, ARefusedOneChangesNothing) {
  const Scene before = parseScene("Distance 0.1\nBreaking 0.5");
  const std::vector<Edit> wrong{{Setting{AttributeId::Mass, {std::nan("")}}},
                                {Setting{AttributeId::Mass, {}}},
                                {Setting{AttributeId::Mass, {1}}, 3},
                                {Setting{AttributeId::Size, {4000, 4000}}},
                                {Setting{AttributeId::Distance, {0.5}}},
                                {ParticleEdit{Stuck{Selection::only(20, 0)}}},
                                {Obstacle{.shape = Sphere{{0, 0, 0}, -1}, .friction = {}}},
                                {Remove{0}}};
  for (const Edit& edit : wrong) {
    Scene scene = before;
    EXPECT_THROW(applyEdit(scene, edit), InputError);
    EXPECT_EQ(scene, before);
  }
}

TEST(Ramps, MoveEachValueFromItsOwnStart) {
  EXPECT_EQ(ramped("", "KS 1000", 0.5), parseScene("Near 2000 50\nFar 750 10\nCross 1500 10"));
  EXPECT_EQ(ramped("", "Wind 0 0 1 8", 0.25), parseScene("Wind 0.75 0 0.25 2"));
  EXPECT_EQ(ramped("", "Density 4", 0.5), parseScene("Density 3"));
  EXPECT_EQ(ramped("Mass 0.3", "Mass 0.1", 1), parseScene("Mass 0.1"));
}

TEST(Ramps, TwoAtOnceLeaveEachOtherAlone) {
  const Scene from;
  Scene scene = from;
  rampTo(from, "KS 1000").apply(scene, 0.5);
  rampTo(from, "KD 0").apply(scene, 0.5);
  EXPECT_EQ(scene.sheets[0].mechanics.nearSprings[0], (Spring{2000, 25}));
}

}  // namespace
}  // namespace cloth
