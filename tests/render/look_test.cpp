// Draws small pictures with no display, and looks at their pixels.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "core/output_file.hpp"
#include "formats/export/exporter.hpp"
#include "formats/export/png_bytes.hpp"
#include "mesh_frame.hpp"
#include "render/camera/framing.hpp"
#include "render/gl/headless_context.hpp"
#include "render/renderer.hpp"
#include "running.hpp"
#include "scratch_folder.hpp"
#include "shape_file.hpp"
#include "torus_mesh.hpp"

namespace cloth {
namespace {

/// A square from (0, 0) to (10, -10) that faces +z, with particle (0, 0) at its top left.
const std::string kUpright = "Size 11 11\nDirection x -y\nColor front 1 0 0\nColor back 0 1 0\n";
const std::string kFromFront = "Camera 5 -5 25 5 -5 0\nLight 0 0 1\n";
const std::string kFromBehind = "Camera 5 -5 -25 5 -5 0\nLight 0 0 -1\n";

class Look : public ::testing::Test {
 protected:
  static constexpr glm::ivec2 kSize{160, 160};

  void draw(const std::string& text, Display display = {}) {
    const Frame frame = testing::engineOf(text).frame();
    view = openingView(frame, {}, 1);
    view.display = display;
    renderer.setFrame(frame);
    renderer.draw(view, kSize);
    picture = renderer.canvas().read();
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
  }
  glm::ivec3 pixel(glm::ivec2 at) const {
    const std::uint8_t* bytes = &picture.pixels.at(4 * (at.y * kSize.x + at.x));
    return {bytes[0], bytes[1], bytes[2]};
  }
  glm::ivec3 colourAt(glm::vec3 point) const { return pixel(Projector(view.camera, kSize)(point).value()); }
  /// Such as "r" or "rg": the channels that are bright.
  std::string hueAt(glm::vec3 point) const {
    std::string hue;
    for (int i = 0; i < 3; ++i) hue += colourAt(point)[i] > 110 ? std::string(1, "rgb"[i]) : "";
    return hue;
  }
  template <typename Wanted>
  int countPixels(Wanted wanted) const {
    int count = 0;
    Selection{}.forEach(kSize, [&](int x, int y) { count += wanted(pixel({x, y})) ? 1 : 0; });
    return count;
  }
  int litPixels() const {
    return countPixels([](glm::ivec3 colour) { return colour != glm::ivec3(0); });
  }
  /// Red, green above blue, and a transparent quarter.
  std::string quartersFile() const {
    Image image{16, 16, {}};
    Selection{}.forEach({16, 16}, [&](int x, int y) {
      const int quarter = x / 8 + 2 * (y / 8);
      for (int c = 0; c < 4; ++c) image.pixels.push_back((c == 3 ? quarter != 3 : quarter == c) ? 255 : 0);
    });
    writeFile(folder / "quarters.png", pngBytes(image));
    return '"' + (folder / "quarters.png").string() + "\"\n";
  }
  /// Of the quarters of the square, in the order of its particles.
  std::vector<std::string> quarterHues() const {
    return {hueAt({2.5, -2.5, 0}), hueAt({7.5, -2.5, 0}), hueAt({2.5, -7.5, 0}), hueAt({7.5, -7.5, 0})};
  }

  HeadlessContext context;
  Renderer renderer;
  ScratchFolder folder;
  View view;
  Image picture;
};

using Hues = std::vector<std::string>;

TEST_F(Look, EachSideHasItsColourAndItsStripes) {
  for (const std::string shading : {"Shading phong\n", "Shading diffuse\n", "Shading fabric\n"}) {
    const std::string striped = fmt::format("{}{}Stripes 1 0 0 1\n", kUpright, shading);
    draw(striped + kFromFront);
    EXPECT_EQ((Hues{hueAt({5, -1, 0}), hueAt({1, -5, 0}), hueAt({5, -9, 0})}), (Hues{"r", "b", "r"}))
        << shading;
    draw(striped + kFromBehind);
    EXPECT_EQ((Hues{hueAt({1, -5, 0}), hueAt({5, -1, 0}), hueAt({9, -5, 0})}), (Hues{"g", "b", "g"}))
        << shading;
  }
  draw("Camera 9 40 20 9 0 9");
  EXPECT_EQ(hueAt({9, 0, 9}), "b") << "the default cloth shows its front to +y";
}

TEST_F(Look, ATextureIsUprightFromTheFrontAndOverTheColour) {
  const std::string yellow = kUpright + "Color front 1 1 0\nColor back 0 1 1\n";
  draw(yellow + kFromFront + "Texture " + quartersFile());
  EXPECT_EQ(quarterHues(), (Hues{"r", "g", "b", "rg"}));
  EXPECT_GT(pixel({50, 50}).r, 200) << "the image's top left is the picture's";
  draw(yellow + kFromBehind + "Texture " + quartersFile());
  EXPECT_EQ(quarterHues(), (Hues{"r", "g", "b", "gb"})) << "it shows through";
  draw(yellow + kFromBehind + "Texture back " + quartersFile());
  EXPECT_EQ(quarterHues(), (Hues{"g", "r", "gb", "b"}));
  EXPECT_GT(pixel({50, 50}).r, 200) << "it reads correctly from behind";
  draw(yellow + kFromBehind + "Texture front " + quartersFile());
  EXPECT_EQ(quarterHues(), Hues(4, "gb"));
}

TEST_F(Look, AMeshHasItsFilesColoursUnlessItsLineGivesOne) {
  const std::string stage = "Size 1 1\nBase 99 0 0\n" + kFromFront;
  const std::string square = (folder / "square.glb").string();
  {
    const auto exporter = makeExporter(square);
    exporter->add({testing::engineOf(kUpright + "Color front 1 1 0\nTexture " + quartersFile()).frame()});
    exporter->finish();
  }
  draw(stage + "Mesh \"" + square + "\"");
  EXPECT_EQ(quarterHues(), (Hues{"r", "g", "b", "rg"}));
  draw(stage + "Mesh \"" + square + "\" color 0 1 1");
  EXPECT_EQ(quarterHues(), Hues(4, "gb"));
  draw(stage + "Sphere 2.5 -2.5 0 2 color 1 0 1\nPlane 0 0 0 0 0 1 color 0 1 0");
  EXPECT_EQ(quarterHues(), (Hues{"rb", "g", "g", "g"}));
}

TEST_F(Look, AFigureIsDrawnInThePoseOfItsAge) {
  const std::string stage =
      "Size 1 1\nBase 99 0 0\nCamera 0 1 3 0 1 0\nLight 0 0 1\nMesh mannequin.glb play from 2";
  constexpr glm::vec3 kForearmAtRest{0.43, 1.06, 0};
  draw(stage);
  EXPECT_GT(colourAt(kForearmAtRest).r, colourAt(kForearmAtRest).b + 20) << "it is of a warm colour";
  draw(stage + " skip 2");
  EXPECT_EQ(hueAt(kForearmAtRest), "");
  EXPECT_NE(hueAt({0, 1.2, 0}), "");
}

TEST_F(Look, AShapesTextureFollowsItsUvsAndRepeatsBeyondThem) {
  const auto drawWithUvs = [&](double least) {
    const ShapeFile square(TestMesh{{{0, -10, 0}, {10, -10, 0}, {10, 0, 0}, {0, 0, 0}},
                                    {{0, 1, 2, 3}},
                                    {{least, 0}, {least + 1, 0}, {least + 1, 1}, {least, 1}}});
    draw(square.line() + kFromFront + "Shading diffuse\nColor background 0 0 0\nColor front 1 1 0\nTexture " +
         quartersFile());
  };
  drawWithUvs(0);
  EXPECT_EQ(quarterHues(), (Hues{"r", "g", "b", "rg"}));
  drawWithUvs(2.5);
  EXPECT_EQ(quarterHues(), (Hues{"g", "r", "rg", "b"}));
}

TEST_F(Look, NoFaceSpansACutAndItsEdgesFray) {
  draw(kUpright + kFromFront + "Cut 4.5 -1 4.5 11\nCamera 4.5 -5 4 4.5 -5 0");
  int threads = 0;
  for (int i = 0; i < 100; ++i) {
    const float y = -4 - 0.02F * static_cast<float>(i);
    EXPECT_EQ((Hues{hueAt({3.9, y, 0}), hueAt({4.5, y, 0}), hueAt({5.1, y, 0})}), (Hues{"r", "", "r"}));
    threads += colourAt({4.025, y, 0}).r > 0 ? 1 : 0;
  }
  EXPECT_GT(threads, 2);
  EXPECT_LT(threads, 50);
}

TEST_F(Look, AShadowFallsWhereTheLightPutsItAndIsSoft) {
  // A square from -1 to 1, 4 above the floor.
  const std::string scene = "Size 3 3\nBase -1 4 -1\nFloor 0\nCamera 0 25 12 0 0 0\n";
  for (const float side : {-1.0F, 1.0F}) {
    draw(scene + (side < 0 ? "Light 1 1 0" : "Light -1 1 0"));
    const int lit = colourAt({-4 * side, 0, 0}).r;
    const int dark = colourAt({4 * side, 0, 0}).r;
    EXPECT_LT(dark, lit - 25);
    EXPECT_NEAR(colourAt({4 * side, 0, 2}).r, lit, 4);
    EXPECT_NEAR(colourAt({2 * side, 0, 0}).r, lit, 4);
    EXPECT_NEAR(colourAt({5 * side, 0, 0}).r, (lit + dark) / 2.0, 0.4 * (lit - dark)) << "its edge";
  }
}

TEST_F(Look, ClothShadesClothButAFlatSheetHasNoAcne) {
  draw(kUpright + kFromFront + "Light 3 0 1");
  std::set<int> reds;
  Selection{{35, 125}, {35, 125}}.forEach(kSize, [&](int x, int y) { reds.insert(pixel({x, y}).r); });
  EXPECT_LE(*reds.rbegin() - *reds.begin(), 2);

  draw(kUpright + kFromFront + "Light 1 0 1\nCloth\nCloth\nSize 3 3\nBase 7 -4 3");
  EXPECT_LT(colourAt({5, -5, 0}).r, colourAt({2, -5, 0}).r - 50);
}

TEST_F(Look, LightAddsUpLinearlyAndEdgesAreSmooth) {
  const std::string matt = kUpright + kFromFront + "Shading diffuse\nMaterial 0 0.5 0 1\n";
  const auto linear = [&] { return std::pow((colourAt({5, -5, 0}).r / 255.0 + 0.055) / 1.055, 2.4); };
  draw(matt);
  const double full = linear();
  draw(matt + "Light 1.7320508 0 1\nDirection 1 0.2 0 0.2 -1 0");
  EXPECT_NEAR(linear() / full, 0.5, 0.02);
  const int inside = colourAt({5, -5, 0}).r;
  EXPECT_GT(countPixels([&](glm::ivec3 colour) { return colour.r > 0 && colour.r < inside - 10; }), 150);
}

TEST_F(Look, BlendingShowsWhatIsBehindInEitherOrder) {
  const std::string red = "Cloth\nColor front 1 0 0 0.5\nBase 0 0 1\n";
  const std::string blue = "Cloth\nColor front 0 0 1 0.5\n";
  const std::string shared = kUpright + kFromFront + "Material 1 0 0 1\n";
  draw(shared + red + blue);
  EXPECT_EQ(colourAt({5, -5, 0}).b, 0);
  for (const std::string& sheets : {red + blue, blue + red}) {
    draw(fmt::format("{}Blending\n{}", shared, sheets));
    EXPECT_NEAR(colourAt({5, -5, 0}).r, 2 * colourAt({5, -5, 0}).b, 3);
    EXPECT_GT(colourAt({5, -5, 0}).b, 50);
  }
}

TEST_F(Look, NormalsAndStrainAreShownAsColours) {
  draw(kUpright + kFromFront + "Shading normals");
  EXPECT_LT(glm::distance(glm::vec3(colourAt({5, -5, 0})), {128, 128, 255}), 2);
  draw(kUpright + kFromFront + "Shading strain\nPos 10 * 12 -5 0\nCamera 5 -5 40 5 -5 0");
  EXPECT_EQ(hueAt({3, -5, 0}), "b");
  EXPECT_EQ(hueAt({11, -5, 0}), "r");
  EXPECT_GT(pixel({22, 135}).b, pixel({22, 135}).r + 50) << "the legend's low end";
  EXPECT_GT(pixel({135, 135}).r, pixel({135, 135}).b + 50) << "its high end";
}

TEST_F(Look, DotsLinesAndNormalsAreDrawnWhereTheyBelong) {
  draw(kUpright + kFromFront, {.surface = false});
  EXPECT_EQ(litPixels(), 0);
  draw(kUpright + kFromFront, {.surface = false, .particles = ParticleStyle::Dots});
  EXPECT_GT(colourAt({4, -4, 0}).r, 100);
  EXPECT_EQ(colourAt({4.5, -4, 0}).r, 0);
  draw(kUpright + kFromFront, {.surface = false, .particles = ParticleStyle::Lines});
  EXPECT_GT(colourAt({4.5, -4, 0}).r, 50);
  EXPECT_EQ(colourAt({4.5, -4.5, 0}).r, 0);
  draw(kUpright + "Camera 30 -5 0 5 -5 0", {.surface = false, .normals = true});
  EXPECT_GT(colourAt({10, -3, 0.5}).r, 50);
  EXPECT_EQ(colourAt({10, -3, -0.5}).r, 0);
}

TEST_F(Look, EveryObstacleIsDrawnSolidOrAsWires) {
  const std::string mesh = folder.write("m.obj", "v -2 -2 0\nv 2 -2 0\nv 0 2 0\nf 1 2 3\n").string();
  for (const std::string& shape :
       Hues{"Sphere 0 0 0 2", "Box 0 0 0 3 3 3", "Capsule -1 0 0 1 0 0 1", "Cylinder -2 0 0 2 0 0 1",
            "Plane 0 0 0 0 0 1", "Mesh \"" + mesh + '"'}) {
    const std::string scene = "Size 1 1\nBase 0 0 99\nCamera 0 0 15 0 0 0\n" + shape + " offset 1 1 0";
    draw(scene);
    const int solid = litPixels();
    EXPECT_GT(colourAt({1, 1, 0}).r, 40) << shape;
    EXPECT_EQ(colourAt({-2.5, -2.5, 0}).r > 0, shape.starts_with("Plane")) << shape;
    draw(scene, {.obstacles = ObstacleStyle::Wire});
    EXPECT_GT(litPixels(), 100) << shape;
    EXPECT_LT(litPixels(), 0.9 * solid) << shape;
    draw(scene, {.obstacles = ObstacleStyle::None});
    EXPECT_EQ(litPixels(), 0) << shape;
  }
}

TEST_F(Look, APictureWaitsForALargeMeshAndAWindowShowsItWhenItIsReady) {
  Scene scene = parseScene("Size 1 1\nBase 0 99 0\nCamera 0 15 0 0 0 0");
  scene.obstacles.emplace_back().shape = Mesh{"ring", std::make_shared<TriangleMesh>(torusMesh(2, 1, 100))};
  const Frame frame = Engine(scene).frame();
  const auto showsRing = [&](Renderer& drawing) {
    view = openingView(frame, {}, 1);
    drawing.setFrame(frame);
    drawing.draw(view, kSize);
    picture = drawing.canvas().read();
    return colourAt({2, 1, 0}).r > 0;
  };
  EXPECT_TRUE(showsRing(renderer));

  Renderer window(LargeMeshes::ShowWhenReady);
  EXPECT_FALSE(showsRing(window));
  while (!window.hasNewMesh()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_TRUE(showsRing(window));
  EXPECT_FALSE(window.hasNewMesh());
}

TEST_F(Look, TwoRenderersDoNotKeepEachOthersMeshesAndImagesAlive) {
  const std::string mesh = folder.write("m.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n").generic_string();
  Renderer other;
  const auto drawTwice = [&](const std::string& text) {
    const Frame frame = testing::engineOf(text).frame();
    for (Renderer* each : {&renderer, &other}) {
      each->setFrame(frame);
      each->draw(openingView(frame, {}, 1), kSize);
    }
    return frame.scene;
  };
  auto scene = drawTwice(kUpright + fmt::format("Mesh \"{}\"\nTexture {}", mesh, quartersFile()));
  const std::weak_ptr surface = std::get<Mesh>(scene->obstacles[0].shape).content;
  const std::weak_ptr texture = scene->sheets[0].appearance.texture.content;
  ASSERT_FALSE(texture.expired());
  scene = drawTwice(kUpright);
  EXPECT_TRUE(surface.expired());
  EXPECT_TRUE(texture.expired());
}

TEST_F(Look, AMeshIsFramedAndShadedSmoothlyAcrossItsSeam) {
  Frame frame = testing::tubeFrame();
  for (const char* shading : {"phong", "fabric", "normals", "strain"}) {
    frame.scene = std::make_shared<Scene>(parseScene(std::string("Light 0 0 1\nShading ") + shading));
    view = stillView(openingView(frame, {}, 1), frame, 1);
    renderer.setFrame(frame);
    renderer.draw(view, kSize);
    picture = renderer.canvas().read();
    EXPECT_GT(litPixels(), kSize.x * kSize.y / 4) << shading;
    const glm::vec3 left = colourAt({-0.02, 1, 1});
    const glm::vec3 right = colourAt({0.02, 1, 1});
    EXPECT_GT(glm::length(left), 100) << shading;
    if (shading != std::string("fabric")) {  // whose weave varies from pixel to pixel
      EXPECT_LT(glm::distance(left, right), 10) << shading;
    }
  }
}

TEST_F(Look, ASheetThatBlowsUpIsDotsAndNotAWallOfTriangles) {
  draw(kUpright + kFromFront + "Pos 1..9:2 * 500 0 0");
  EXPECT_GT(litPixels(), 60);
  EXPECT_LT(litPixels(), 1500);
}

TEST_F(Look, IndicesAreUploadedOnlyWhenALinkChanges) {
  Engine engine = testing::engineOf("Stuck 0 0");
  ClothBuffers buffers;
  for (int step = 0; step < 6; ++step) {
    if (step == 3) testing::applyLine(engine, "Hole 4 4");
    engine.step();
    buffers.update(engine.frame());
    EXPECT_EQ(buffers.indexUploads(), step < 3 ? 1 : 2);
  }
}

}  // namespace
}  // namespace cloth
