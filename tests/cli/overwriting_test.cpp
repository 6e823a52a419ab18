#include "shell_fixture.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

class Overwriting : public Shell {
 protected:
  Overwriting() {
    for (const char* name : {"table.obj", "late.obj", "f_0005.obj"})
      folder.write(name, "v 0 -1 0\nv 1 -1 0\nv 0 -1 1\nf 1 2 3\n");
    for (const char* name : {"t.png", "shape.png", "later.png", "replaced.png", "p3.png"})
      folder.write(name, tinyPng());
    folder.write(
        "points.pc2",
        std::string("\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x80?\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x80?\0\0\0\0", 36));
    folder.write("m.gltf",
                 R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"bufferViews":[{"buffer":0,"byteLength":36}],
      "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
      "buffers":[{"byteLength":36,"uri":"points.pc2"}]})");
    folder.write("s.cloth", scene);
  }

  const std::string scene =
      "# mine\nSize 3 3\nFrames 6\nMesh table.obj\nMesh f_0005.obj\nMesh m.gltf\nAt 9 Mesh late.obj\nTexture "
      "t.png\n"
      "Outline shape.png\nAt 9 Texture later.png\nTexture back replaced.png\nTexture back p3.png\n";
};

TEST_F(Overwriting, NoOutputReplacesAFileThatTheSceneUses) {
  ASSERT_EQ(sh("ln -s table.obj link.obj; ln -s table.obj link.csv; ln -s table.obj g2.obj; ln -s . here\n"
               "ln -s s.cloth scene.csv; ln -s t.png s.cloth.bak; md5sum *.* > .sums"),
            0);
  const std::set<std::string> before = folder.names();
  for (const std::string output :
       {"run --out table.obj", "run --out late.obj", "run --out link.obj", "run --out link.csv",
        "run --out here/table.obj", "run --out nowhere/../table.obj", "run --out fine.pc2 --out ./table.obj",
        "run --out f_%04d.obj", "run --out g%d.obj", "run --out points.pc2", "run --out scene.csv",
        "run --out s.cloth", "render --out t.png", "render --out shape.png", "render --out later.png",
        "render --out replaced.png", "render --out p%d.png", "render --skip 9 --fps 99 --out p%d.png"}) {
    EXPECT_EQ(sh("sim " + output + " s.cloth"), 2) << output;
    EXPECT_THAT(err, HasSubstr("would overwrite")) << output;
  }
  EXPECT_EQ(sh("md5sum -c .sums"), 0) << out;
  EXPECT_EQ(folder.names(), before);
}

TEST_F(Overwriting, ASequenceMayStopShortOfAnInput) {
  EXPECT_EQ(sh("sim run s.cloth --frames 4 --out f_%04d.obj && sim run s.cloth --skip 6 --frames 0 --out "
               "f_%04d.obj"),
            0)
      << err;
  EXPECT_THAT(folder.read("f_0005.obj"), ::testing::StartsWith("v 0 -1 0"));
}

TEST_F(Overwriting, TheSceneItselfMayBeReplacedAndIsKeptAsABackup) {
  ASSERT_EQ(sh("chmod 600 s.cloth; sim run s.cloth --out s.cloth && stat -c %a s.cloth.bak"), 0) << err;
  EXPECT_THAT(out, ::testing::EndsWith("600\n"));
  EXPECT_THAT(err, HasSubstr("s.cloth.bak"));
  EXPECT_EQ(folder.read("s.cloth.bak"), scene);
  const std::string posed = folder.read("s.cloth");
  EXPECT_THAT(posed, HasSubstr("\nPos "));

  ASSERT_EQ(sh("ln -s s.cloth link.cloth; sim run s.cloth --out link.cloth --out other.cloth"), 0) << err;
  EXPECT_EQ(folder.read("s.cloth.bak"), posed);
  EXPECT_FALSE(exists(folder / "other.cloth.bak"));
}

}  // namespace
}  // namespace cloth
