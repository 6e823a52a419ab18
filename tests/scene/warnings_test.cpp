#include <fmt/format.h>

#include "scene_testing.hpp"

namespace cloth {
namespace {

TEST(Warnings, TellOfLinesThatWillNotDoWhatTheySeemTo) {
  EXPECT_THAT(warningsIn("Distance 0.1\nBreaking 0.2"),
              HasSubstr("flag.cloth:2:10: warning: Breaking 0.2 is not above 1"));
  EXPECT_THAT(warningsIn("Limit 0.1\nBreaking 1.2"), HasSubstr("will not tear"));
  EXPECT_THAT(warningsIn("Move 0 0 1 0 0"), HasSubstr("none of these particles is Stuck"));
  EXPECT_THAT(warningsIn("Outline disc\nStuck 0 0"), HasSubstr("outside the Outline"));
  EXPECT_THAT(warningsIn("Size 2 2\nOutline disc"),
              HasSubstr(":2:9: warning: this Outline leaves no particle"));
  EXPECT_THAT(warningsIn("At 1 Velocity 0 1 0"), HasSubstr("Velocity counts only at the start"));
  EXPECT_THAT(warningsIn("At 1 Frames 10"), HasSubstr("Frames counts only at the start"));
  EXPECT_EQ(warningsIn("Limit 0.3\nBreaking 1.2\nMove 0 0 1 0 0\nStuck 0 0"), "");
}

TEST(Warnings, AWorldLineCannotDifferBetweenSheets) {
  const std::string twice = "Cloth\nMovement euler\nCloth\nMovement rk4";
  EXPECT_THAT(warningsIn(twice), HasSubstr(":4:1: warning: Movement belongs to the whole scene"));
  EXPECT_EQ(parseScene(twice).world.movement, Movement::RungeKutta);
  EXPECT_THAT(warningsIn("G 1\nCloth\nCloth\nG 2"), HasSubstr(":4:1: warning: G belongs"));
  for (const char* text :
       {"G 1\nG 2", "G 1\nCloth\nG 2", "Cloth\nCloth\nG 1\nG 2", "Cloth\nMass 1\nCloth\nMass 2"})
    EXPECT_EQ(warningsIn(text), "") << text;
  const std::vector<std::string> overrides{"G 2"};
  EXPECT_THAT(readScene("Cloth\nG 1\nCloth", "a.cloth", overrides).warnings, testing::IsEmpty());
}

TEST(Warnings, AMoveNeedsAPinWhenItsTimeComes) {
  for (const char* text :
       {"At 1 Move 0 0 1 0 0", "Ramp 1 2 Move * 0 1 0 0", "At 1 Move 0 0 1 0 0\nAt 1 Stuck 0 0",
        "At 2 Move 0 0 1 0 0\nStuck 0 0\nAt 1 Free * *", "Ramp 1 2 Move 0 0 1 0 0\nAt 1.5 Stuck 0 0",
        "Cloth\nStuck 0 0\nCloth\nAt 1 Move 0 0 1 0 0"})
    EXPECT_THAT(warningsIn(text), HasSubstr("warning: Move acts on pins")) << text;
  for (const char* text :
       {"At 2 Move 0 0 1 0 0\nAt 1 Stuck 0 0", "Ramp 1 2 Move * 0 1 0 0\nAt 1 Stuck 5 0",
        "Ramp 1 2 Move 0 0 1 0 0\nAt 1.005 Stuck 0 0", "At 1 Move 0 0 1 0 0\nCloth\nStuck 0 0\nCloth"})
    EXPECT_EQ(warningsIn(text), "") << text;
  EXPECT_THAT(warningsIn("Outline disc\nAt 1 Stuck 0 0"), HasSubstr("outside the Outline"));
}

TEST(Warnings, ACommaBeforeDigitsMayHaveBeenADecimalOne) {
  EXPECT_THAT(warningsIn("Base 0 ,5 1"), HasSubstr(":1:8: warning: ',5' is read as 5; if you mean 0.5"));
  EXPECT_EQ(parseScene("Base 0 ,5 1"), parseScene("Base 0 5 1"));
  for (const char* text : {"Base 0;,5;1", "Base (,5 0 1)", "Base 0,5 ,5 1", "At 1 Sphere 0 0 0 ,5"})
    EXPECT_THAT(warningsIn(text), HasSubstr("',5' is read as 5")) << text;
  for (const char* text :
       {"Base 0 , 5 , 1", "Base,0,5,1", "Base 0 ,5.5 ,-1", "Stuck 0 ,5", "Sphere (0,0,0),1"})
    EXPECT_EQ(warningsIn(text), "") << text;
}

TEST(Warnings, AMeshInOtherUnitsOrAxesGetsTheWordsToAdd) {
  const ScratchFolder folder;
  const auto advice = [&](glm::vec3 low, glm::vec3 high, const std::string& more = "") {
    folder.write("m.obj", fmt::format("v {0} {1} {2}\nv {3} {1} {5}\nv {0} {4} {5}\nf 1 2 3\n", low.x, low.y,
                                      low.z, high.x, high.y, high.z));
    return warningsIn("Fabric cotton\nMesh m.obj " + more, folder / "a.cloth");
  };
  EXPECT_THAT(advice({-60, 0, -40}, {60, 75, 40}),
              HasSubstr(":2:6: warning: this mesh measures 120, and the cloth 1; if it is in centimetres, "
                        "add 'scale 0.01'"));
  EXPECT_THAT(advice({-600, 0, -400}, {600, 750, 400}), HasSubstr("millimetres, add 'scale 0.001'"));
  EXPECT_THAT(advice({0, 0, -0.001}, {0.005, 0.017, 0.001}), HasSubstr("add 'scale 100'"));
  EXPECT_THAT(advice({-0.6, -0.15, 0}, {0.6, 0.15, 1.7}), HasSubstr("add 'rotate -90 0 0'"));
  EXPECT_EQ(advice({-60, -15, 0}, {60, 15, 170}, "scale 0.01 rotate -90 0 0"), "");
  EXPECT_EQ(advice({-0.6, -0.15, 0}, {0.6, 0.15, 1.7}, "\nG 0 0 -9.81"), "");
  EXPECT_EQ(advice({-0.6, 0, -0.15}, {0.6, 1.7, 0.15}), "") << "a figure";
  EXPECT_EQ(advice({0, 0, 0}, {1, 1, 1}), "") << "a box";
  EXPECT_EQ(advice({-50, 0, -50}, {50, 1, 50}), "") << "a ground";
}

}  // namespace
}  // namespace cloth
