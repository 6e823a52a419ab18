#include "scene_testing.hpp"

namespace cloth {
namespace {

/// A scene of the course, with `from` replaced by `to`.
std::string courseScene(std::string_view from = "{", std::string_view to = "{") {
  std::string json = contentsOf(CLOTH_SOURCE_DIR "/tests/fixtures/course.json");
  return json.replace(json.find(from), from.size(), to);
}

TEST(Cs184, TranslatesIntoLines) {
  const LoadedScene loaded = readScene(courseScene(), "a.JSON");
  EXPECT_EQ(loaded.scene,
            parseScene("Dimensions 2 1\nSize 10 5\nBase 0 1 0\nMass 4\nNear 4000 0\nCross 0 0\nFar 800 0\n"
                       "Thickness 0.02\nSelfCollision\nStuck 0 0\nStuck 9 4\nMovement verlet\nTime 1/90\n"
                       "Substeps 30\nG 9.8\nLimit 0.1\nDrag 0\nSphere 1 0 0.5 0.25 friction 0.3\n"
                       "Floor -1 friction 0.5"));
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
}

TEST(Cs184, BracketsInCommentsAndStringsAreNotNesting) {
  const std::string many(100, '[');
  const std::string json =
      courseScene("{", "{ // " + many + "\n/* " + many + " */ \"note\": \"\\\"" + many + "\",");
  EXPECT_EQ(readScene(json, "a.json").scene, readScene(courseScene(), "a.json").scene);
}

TEST(Cs184, AnUprightClothIsJittered) {
  const Sheet sheet = readScene(courseScene("tion\": 0,", "tion\": 1,"), "a.json").scene.sheets[0];
  EXPECT_EQ(sheet.axisV, glm::dvec3(0, 1, 0));
  EXPECT_EQ(sheet.base, glm::dvec3(0));
  EXPECT_EQ(sheet.jitter, 0.001);
}

TEST(Cs184, DampingIsThePercentageLostPerSubstep) {
  const World world = readScene(courseScene("ping\": 0", "ping\": 0.2"), "a.json").scene.world;
  EXPECT_NEAR(std::exp(-world.viscosity * world.timeStep / 30), 0.998, 1e-12);
}

TEST(Cs184, WarnsOfUnknownKeysAndStrayPins) {
  EXPECT_THAT(warningsIn(courseScene("\"ks\"", "\"wind\": [1], \"ks\""), "a.json"),
              HasSubstr("a.json:4:21: warning: unknown key 'wind' in cloth"));
  EXPECT_THAT(warningsIn(courseScene("\"sphere\"", "\"cube\""), "a.json"), HasSubstr("unknown key 'cube'"));
  EXPECT_THAT(warningsIn(courseScene("[9, 4]", "[10, 4]"), "a.json"),
              HasSubstr("[10, 4] is outside the 10x5 grid"));
}

TEST(Cs184, DamageIsNamedWithItsPlace) {
  const std::vector<std::array<std::string, 2>> cases{
      {courseScene().substr(0, 40), "a.json:3:26: error: not valid JSON"},
      {courseScene("4000", "\"stiff\""), "a.json:4:21: error: cloth: ks must be a number"},
      {courseScene("4000", "-1"), "ks must be at least 0"},
      {courseScene("4000", "1e999"), "not valid JSON"},
      {courseScene("\"ks\": 4000,", ""), "cloth has no 'ks'"},
      {courseScene("[0, -1, 0],", "[0, 1],"), "point must be three numbers"},
      {courseScene("[9, 4]", "[9]"), "[u, v] pairs"},
      {courseScene(": 10,", ": 4000000,"), "the limit is 4194304"},
      {"[1]", "needs a \"cloth\" object"},
      {"", "not valid JSON"},
      {std::string(1'000'000, '['), "a.json:1:65: error: the JSON is nested too deeply"},
      {"/* \" */ // \"\"\" ]]\n" + std::string(65, '['), "a.json:2:65: error: the JSON is nested too deeply"},
  };
  for (const auto& [json, message] : cases) EXPECT_THAT(errorIn(json, "a.json"), HasSubstr(message));
}

TEST(Cs184, ATrailingCommaIsNamedAndPassedOver) {
  const std::string text = courseScene("[9, 4]", "[9, 4, /* ] */\n],");
  EXPECT_EQ(readScene(text, "a.json").scene, readScene(courseScene(), "a.json").scene);
  EXPECT_THAT(warningsIn(text, "a.json"), HasSubstr("warning: this trailing comma is ignored"));
  EXPECT_THAT(
      warningsIn(courseScene("\"ks\"", "\"a,]\": {\"b\": 1,}, \"ks\""), "a.json"),
      testing::AllOf(HasSubstr("a.json:4:35: warning: this trailing comma"), HasSubstr("unknown key 'a,]'")));
}

TEST(Cs184, SlipsOfSyntaxAreToldInPlainWords) {
  const std::vector<std::array<std::string, 2>> cases{
      {R"({"a": 1 "b": 2})", "expected a comma or a }"},
      {R"({"a": [1 2]})", "expected a comma or a ]"},
      {"{'a': 1}", "a key in double quotes"},
      {R"({"a" 1})", "a colon"},
      {R"({"a": True})", "true, false"},
      {R"({"a": .5})", "such as 0.5"},
      {R"({"a": 5.})", "a number needs a digit"},
      {"[1,,]", "expected a number"},
      {"[,]", "expected a number"},
      {R"({"a": [1])", "before all of its brackets are closed"},
      {"{}}", "closes the whole file"},
      {R"({"a": "b)", "closing quote"},
      {R"({"a": "C:\models"})", "must be doubled"}};
  for (const auto& [json, message] : cases) EXPECT_THAT(errorIn(json, "a.json"), HasSubstr(message)) << json;
}

}  // namespace
}  // namespace cloth
