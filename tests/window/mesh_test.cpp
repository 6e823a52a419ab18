#include "built_shapes.hpp"
#include "window_fixture.hpp"

namespace cloth {
namespace {

/// Of the mesh, which faces the camera beside a grid.
constexpr int kMiddleVertex = 40;

std::string meshBesideGrid(const ScratchFolder& folder) {
  folder.write("square.obj", testing::asObj(testing::irregularSquare(8, 1)));
  return "Fabric cotton\nG 0\nCamera 0.3 0 4 0.3 0 0\nCloth\nShape square.obj rotate 90 0 0\nStuck vertex "
         "72..80\n"
         "Cloth\nSize 4 4\nDimensions .3 .3\nDirection x -y\nBase .7 0 0\nStuck * 0\n";
}

TEST_F(WindowSlow, ToolsWorkOnAMeshBesideAGridAndItsTakeReplays) {
  open(meshBesideGrid(folder));
  const auto middle = [&] { return pixelOf(app().frame().positions[kMiddleVertex]); };
  const glm::ivec2 start = middle();
  xdo(fmt::format("mousemove {} {}", start.x, start.y));
  EXPECT_EQ(viewer->mouse().hovered().value().particle, kMiddleVertex);
  xdo("key 5 click 1");
  EXPECT_EQ(flashed, "Pinned vertex 40");
  EXPECT_NE(findPin(app().frame(), kMiddleVertex), nullptr);
  xdo("click 1 key 4 click 1");
  EXPECT_EQ(findPin(app().frame(), kMiddleVertex), nullptr);
  EXPECT_EQ(app().frame().topology->roles[kMiddleVertex], VertexRole::Loose);

  xdo("key r 3");
  drag(pixelOf({-0.6, -0.19, 0}), pixelOf({1.1, -0.17, 0}));
  EXPECT_GE(missingLinks(), 17);
  EXPECT_EQ(app().frame().topology->edges->back().size(), 20U) << "the same stroke cuts the grid";

  const glm::ivec2 goal = start + glm::ivec2(0, -25);
  xdo(fmt::format("key 2 mousemove {} {} mousedown 1 mousemove {} {}", start.x, start.y, goal.x, goal.y));
  ASSERT_SOON(glm::distance(glm::vec2(middle()), glm::vec2(goal)) < 2);
  xdo("mouseup 1 key g");
  runSteps(3);
  xdo("key p");
  const Frame last = app().frame();
  xdo("key comma comma");
  EXPECT_NE(app().frame().positions, last.positions);
  xdo("key period period");
  EXPECT_EQ(app().frame().positions, last.positions);

  xdo("key ctrl+s");
  click(kDialogRecording);
  click({200, 62});
  enterText("take");
  Engine replay(loadScene(folder / "take.cloth").scene);
  while (replay.stepCount() < last.step) ASSERT_FALSE(replay.step().blewUp);
  EXPECT_EQ(replay.frame().positions, last.positions);
}

TEST_F(WindowSlow, ThePanelSetsPressureRestAndSubdivideOfAMesh) {
  open(meshBesideGrid(folder));
  xdo("key p");
  const auto sheet = [&]() -> const Sheet& { return app().frame().scene->sheets[0]; };
  const auto type = [&](const std::string& name, const std::string& value) {
    findAttribute(name);
    xdo("keydown ctrl");
    click(row(1, 600));
    xdo("keyup ctrl");
    enterText(value);
  };
  type("pressure", "12");
  EXPECT_EQ(sheet().mechanics.pressure, 12);
  findAttribute("rest");
  click(row(1, 650));
  click(row(3, 650) - glm::ivec2(0, 6));
  EXPECT_TRUE(sheet().mechanics.restsFlat);
  type("subdivide", "1");
  EXPECT_EQ(app().frame().layout().sheets[0].vertices.count, 17 * 17);
}

TEST_F(WindowSlow, AMeshFileIsOfferedAsClothOrAsAnObstacle) {
  const std::filesystem::path file =
      folder.write("square.obj", testing::asObj(testing::irregularSquare(2, 1)));
  for (const bool asCloth : {true, false}) {
    viewer.emplace(Document(), LoadedScene(), ThreadLimits{1}, MeshOffer{file, {"SelfCollision off"}});
    placeWindow();
    EXPECT_FALSE(app().fileRequest);
    click({asCloth ? 320 : 390, 55});
    EXPECT_EQ(app().document().name(), "square.obj");
    EXPECT_FALSE(world().selfCollision);
    EXPECT_EQ(app().frame().scene->sheets[0].isMesh(), asCloth);
    EXPECT_EQ(app().frame().obstacles.size(), asCloth ? 1U : 2U);
  }
}

}  // namespace
}  // namespace cloth
