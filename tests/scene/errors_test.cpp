#include "scene_testing.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

TEST(Errors, GiveThePlaceTheLineAndACaret) {
  EXPECT_EQ(errorIn("# a flag\r\n\r\n\u00A0 Stuk 0 0\r\nMass 1"),
            "flag.cloth:3:3: error: unknown attribute 'Stuk'; did you mean 'Stuck'?\n\u00A0 Stuk 0 0\n  ^");
}

TEST(Errors, NameTheColumnAndTheCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"Base 1 2", "9", "too few values; write 'Base x y z'"},
      {"Mass 1 2", "8", "too many values; write 'Mass m'"},
      {"G 1 2", "6", "too few values"},
      {"Mass NaN", "6", "not a finite number"},
      {"Mass 1e999", "6", "out of range"},
      {"Mass 1e35", "6", "at most 1e+30"},
      {"Mass 0", "6", "above 0"},
      {"Mass 2kg", "6", "'2kg' is not a number"},
      {"Time 1/0", "6", "divides by zero"},
      {"Drag 1,5", "6", "from 0 to 1, not 1.5"},
      {"Size 20 2.5", "9", "whole number"},
      {"Color front 255 0 0", "13", "from 0 to 1"},
      {"Color frnt 1 0 0", "7", "did you mean 'front'?"},
      {"Near w 1 2", "6", "expected u, v or a number"},
      {"Stuck 0 20", "9", "v = 20 is outside the grid"},
      {"Stuck -21 0", "7", "outside the grid"},
      {"Stuck 7..2 0", "7", "runs backwards"},
      {"Stuck 0..5:0 0", "7", "step"},
      {"Stuck 2.. 0", "7", "not a range"},
      {"At 1 Hole 20 0", "11", "outside the grid"},
      {"Direction x -x", "11", "parallel"},
      {"Direction x w", "13", "expected an axis"},
      {"Movement eulr", "10", "did you mean 'euler'?"},
      {"Adaptive maybe", "10", "off or on"},
      {"Base (0 1 0", "6", "never closed"},
      {"Breaking 0.5", "10", "no more than the spacing"},
      {"Sphere 0 0 0 1 spinn 0 1 0", "16", "did you mean 'spin'?"},
      {"Plane 0 0 0 0 0 0", "7", "normal"},
      {"Mesh nowhere.obj", "6", "cannot find the file 'nowhere.obj'"},
      {"Texture \"open", "9", "never closed"},
      {"Place 0 1 1 1", "7", "no obstacle 0"},
      {"Cloth 1", "1", "no sheet 1"},
      {"At 1 Size 5 5", "6", "rebuilds the grid"},
      {"Ramp 0 1 Pos 0 0 1 1 1", "10", "rebuilds the grid"},
      {"At 1 Cloth", "6", "cannot follow At"},
      {"At -1 G 0", "4", "at least 0"},
      {"Ramp 2 1 G 0", "10", "before it starts"},
      {"Ramp 0 1 Movement fast", "10", "use At"},
      {"Ramp 0 1 Cut 0 0 1 1", "10", "acts all at once"},
      {"Ramp 0 1 Sphere 0 0 0 1", "10", "Ramp a Place line"},
      {"Outline disk", "9", "did you mean 'disc'?"},
      {"Color front 0,5 0,5 2", "21", "b must be from 0 to 1, not 2"},
      {"Substeps 100001", "10", "100000"},
      {"Size 2049 2048", "6", "the limit is 4194304"},
  };
  for (const auto& [line, column, cause] : cases) {
    EXPECT_THAT(errorIn(line),
                testing::AllOf(StartsWith("flag.cloth:1:" + column + ": error: "), HasSubstr(cause)))
        << line;
  }
}

TEST(Errors, AreListedInFileOrderUpToTwenty) {
  EXPECT_THAT(errorIn("Stuck 99 0\nMass x"),
              testing::AllOf(StartsWith("flag.cloth:1:7: error"), HasSubstr("\nflag.cloth:2:6: error")));
  const std::string many = errorIn(repeated("Oops\n", 30));
  EXPECT_THAT(many, HasSubstr("flag.cloth:20:1:"));
  EXPECT_THAT(many, testing::Not(HasSubstr("flag.cloth:21:")));
}

TEST(Errors, LinesOfAnyLengthAreCountedWithAnyEnding) {
  for (const std::string ending : {"\n", "\r\n", "\r"}) {
    std::string text;
    for (int length = 250; length < 520; ++length) text += std::string(length, '#') + ending;
    EXPECT_THAT(errorIn(text + "Oops"), StartsWith("flag.cloth:271:1: error"));
  }
}

TEST(Errors, GuessAtSlipsOfEachKindButNotAtStrangers) {
  for (const char* slip : {"Sphre", "Spheere", "Sphare", "Shpere", "sphe", "SPHIRRE"})
    EXPECT_THAT(errorIn(slip), HasSubstr("did you mean 'Sphere'?")) << slip;
  EXPECT_THAT(errorIn("Pyramid"), testing::Not(HasSubstr("did you mean")));
}

TEST(Errors, ABadSizeDoesNotBlameThePins) {
  EXPECT_THAT(errorIn("Size 50 5O\nStuck 49 0"), testing::Not(HasSubstr("outside")));
}

TEST(Errors, ShowNoControlCodesAndNoEndlessLine) {
  const std::string message = errorIn("\x1B[2J" + std::string(100'000, 'x'));
  EXPECT_EQ(message.find('\x1B'), std::string::npos);
  EXPECT_LT(message.size(), 400U);
}

TEST(Errors, AnObstacleCannotBePlacedBeforeItIsAdded) {
  EXPECT_THAT(errorIn("At 2 Floor 0\nAt 1 Remove 0"), HasSubstr(":2:13: error: there is no obstacle 0"));
  EXPECT_EQ(errorIn("At 3 Remove 0\nAt 2 Floor 0"), "no error");
}

TEST(Errors, ADamagedImageIsNamed) {
  const ScratchFolder folder;
  folder.write("cut.png", tinyPng().substr(0, 40));
  folder.write("text.png", "hello");
  EXPECT_THAT(errorIn("Texture cut.png", folder / "a.cloth"), HasSubstr("cut.png': the image is damaged"));
  EXPECT_THAT(errorIn("Texture text.png", folder / "a.cloth"),
              HasSubstr("text.png': it is not a PNG or a JPEG"));
}

TEST(Errors, AStrayWordAfterAPathIsNotTakenForAMissingFile) {
  const ScratchFolder folder;
  folder.write("my a.obj", kTriangleObj);
  folder.write("a.png", tinyPng());
  const std::vector<std::array<std::string, 2>> cases{
      {"Mesh my a.obj frction 1", ":1:15: error: an obstacle may end with friction"},
      {"Mesh my a.obj, frction: 1 scale 2", "not 'frction'; did you mean 'friction'?"},
      {"Mesh my a.obj 0 1 0", "not '0'"},
      {"Texture a.png back", ":1:15: error: unexpected 'back' after the file's name"},
      {"Texture frnt a.png", "did you mean 'front'?"},
      {"Mesh my b.obj frction 1", "cannot find the file"}};
  for (const auto& [line, message] : cases)
    EXPECT_THAT(errorIn(line, folder / "a.cloth"), HasSubstr(message));
}

}  // namespace
}  // namespace cloth
