#include "scene_testing.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

TEST(TypedForms, ReadLikeTheCleanLine) {
  const std::vector<std::vector<std::string_view>> sameLines{
      {"Base 0 1 0", "BASE: 0 1 0", "base=0 1 0", "Base = (0, 1, 0)", "\tBase\t0\t1\t0", "Base [0;1;0];",
       "Base(0,1,0)", "Base\u00A00\u00A01\u00A00", "Base\2400 1 0", "Base -0 +1. .0", "Base 0 1E0 0#no space",
       "Base 0 2/2 0", "Base,0,1,0,,"},
      {"Base -1 0 0", "Base \u22121 0 0", "Base \u20131 0 0"},
      {"Base 0.5 1.5 0", "Base 0,5 1,5 0", "Base 0,5; 1,5; 0", "Base (0,5, 1,5, 0)", "Base 0.5,1.5,0"},
      {"Size 100 200", "Size 100x200", "Size 100 X 200", "Size 100\u00D7200", "Size 100.0 2e2",
       "Size 100,200"},
      {"Time 0.005", "Time 0,005", "Time 5E-3", "Time 1/200", "Time 5,0e\u22123"},
      {"G 9.81", "G 9,81", "Gravity: 9.81", "G 0 -9.81 0"},
      {"Color front 0.5 0 1", "Colour Front: 0.5 0 1 1", "Color: front 0,5 0 1", "color front=(.5,0,1)"},
      {"Movement runga-kutta", "Movement Runge-Kutta", "Movement runga kutta", "Movement RK4",
       "Movement runge_kutta"},
      {"Movement null", "Movement NONE"},
      {"Adaptive", "Adaptive on", "adaptive: ON", "Adaptive:"},
      {"Direction -y x", "Direction (\u2212Y, +X)", "Direction 0 -1 0 1 0 0"},
      {"Stuck 1 5", "Stuck 1,5", "Stuck (1.0, 5)", "Stuck -19 5", "Stuck 1..1 5"},
      {"At 0.5 Free 0 0", "at 0,5: free 0 0", "At: 1/2 Free: 0,0"},
      {"Sphere 0 0 0 1 friction 0.5", "Sphere (0,0,0), 1, Friction = 0.5", "Sphere 0 0 0 1 friction: 0,5"},
  };
  for (const auto& lines : sameLines) {
    for (const std::string_view line : lines) EXPECT_EQ(parseScene(line), parseScene(lines[0])) << line;
  }
}

TEST(TypedForms, EncodingsAndLineEndsDoNotMatter) {
  using namespace std::string_literals;
  const Scene clean = parseScene("Mass 3\nG -1\n");
  EXPECT_EQ(parseScene("Mass 3\r\n\r\nG -1"), clean);
  EXPECT_EQ(parseScene("Mass 3 # a\rG -1\r"), clean);
  EXPECT_EQ(parseScene("\xEF\xBB\xBFMass 3\nG -1"), clean);
  EXPECT_EQ(parseScene("Mass 3 # \xFF\0\xE9 \"(\nG -1"s), clean);
  for (const int firstShift : {0, 8}) {
    std::string utf16;
    for (const char16_t unit : u"\uFEFFMass 3 # \U0001F9F5 \xDC00\xD800\nG \u22121 # \xD800"s) {
      utf16 += {static_cast<char>(unit >> firstShift), static_cast<char>(unit >> (8 - firstShift))};
    }
    EXPECT_EQ(parseScene(utf16), clean);
  }
}

TEST(TypedForms, ADoubtfulCommaNamesBothReadings) {
  EXPECT_THAT(errorIn("KS 3,000"), HasSubstr("'3,000' may mean 3000 or 3.000"));
  EXPECT_THAT(errorIn("Near 3,000 50"), HasSubstr("3000 or 3.000"));
  EXPECT_THAT(errorIn("Near 3,000"), HasSubstr("3000 or 3.000"));
  EXPECT_THAT(errorIn("Color front 0,1 0 1"), HasSubstr("'Color front 0 1 0 1' or 'Color front 0.1 0 1 1'"));
  EXPECT_THAT(errorIn("Frames 1,000,000"), HasSubstr("'1,000,000' may mean 1000000 or several values"));
  EXPECT_THAT(errorIn("KS 3,000.5"), HasSubstr("'3,000.5' may mean 3000.5 or several values"));
  EXPECT_THAT(errorIn("Near 3,000, 50"), HasSubstr("'3,000' may mean 3000 or 3.000"));
  EXPECT_THAT(errorIn("Time ,02"), HasSubstr("cannot start with a comma"));
}

TEST(TypedForms, PathsAreRelativeToTheSceneFile) {
  const ScratchFolder folder;
  const std::filesystem::path mesh = folder.write("my models/bob's (1,2).obj", kTriangleObj);
  for (const std::string path : {"\"my models/bob's (1,2).obj\"", "my models\\bob's (1,2).obj",
                                 "'my models/bob''s (1,2).obj'", "\u201Cmy models/bob's (1,2).obj\u201D"}) {
    const Scene scene = loadScene(folder.write("a.cloth", "Mesh: " + path + " scale 2 # a comment")).scene;
    EXPECT_EQ(std::get<Mesh>(scene.obstacles.at(0).shape).path, mesh) << path;
    EXPECT_EQ(scene.obstacles[0].scale, 2);
  }
}

TEST(TypedForms, ABracketIsPartOfAPathUnlessItEnclosesIt) {
  const ScratchFolder folder;
  for (const auto& [typed, name] : {std::pair{"(1).obj", "(1).obj"},
                                    {"[old] a.obj", "[old] a.obj"},
                                    {"(a.obj)", "a.obj"},
                                    {"(a (1).obj)", "a (1).obj"}}) {
    const std::filesystem::path mesh = folder.write(name, kTriangleObj);
    const Scene scene = readScene(std::string("Mesh ") + typed, folder / "a.cloth").scene;
    EXPECT_EQ(std::get<Mesh>(scene.obstacles.at(0).shape).path, mesh) << typed;
  }
}

TEST(TypedForms, ImagesAreDecoded) {
  const ScratchFolder folder;
  folder.write("front #1.png", tinyPng());
  const Sheet sheet =
      loadScene(folder.write("a.cloth", "Texture back \"front #1.png\"\nOutline \"front #1.png\""))
          .scene.sheets[0];
  EXPECT_THAT(sheet.appearance.backTexture.content->get().pixels,
              testing::ElementsAre(255, 0, 0, 255, 0, 0, 0, 0));
  EXPECT_TRUE(sheet.contains(0, 0));
  EXPECT_FALSE(sheet.contains(19, 0));
}

}  // namespace
}  // namespace cloth
