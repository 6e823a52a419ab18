// The viewer's threads with no window: the simulation, the tasks that read and write files, and an export.
#include "viewer/app.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "running.hpp"
#include "scratch_folder.hpp"
#include "tiny_png.hpp"
#include "viewer/input/imports.hpp"

namespace cloth {
namespace {

using ::testing::HasSubstr;

class AppThreads : public ::testing::Test {
 protected:
  static constexpr const char* kSmall = "Size 4 4\nStuck 0 0\nStep 1\n";

  AppThreads() { start(); }

  void start() {
    app.reset();
    Document document(folder.write("a.cloth", kSmall), {});
    const LoadedScene loaded = document.read();
    app.emplace(
        document, loaded, [] {}, ThreadLimits{}, folder / "state");
  }

  /// Does what the window does, until the condition holds. Only a test that fails waits a minute.
  bool soon(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (std::chrono::steady_clock::now() < deadline) {
      app->update();
      if (condition()) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return false;
  }
  bool settles() {
    return soon([&] { return !app->fileTasks.busy() && app->isCurrent(); });
  }
  bool runs(int steps) {
    return soon([&, goal = app->frame().step + steps] { return app->frame().step >= goal; });
  }
  bool gravityBecomes(double gravity) {
    return soon([&] { return app->frame().scene->world.gravity.y == -gravity; });
  }
  void saveParameters(const std::filesystem::path& file) {
    app->save(file, [](const Session& session) { return *session.engine().editedScene(); });
  }

  ScratchFolder folder;
  std::optional<App> app;
};

TEST_F(AppThreads, ADropThatTheDialogRefusesIsShownAsAProblem) {
  const auto refuse = [](const std::filesystem::path&) { throw InputError("refused"); };
  app->fileRequest = {"Choose", FileRequest::Purpose::Asset, {".pc2"}, {}, refuse};
  takeDroppedFile(*app, folder / "a.pc2");
  EXPECT_EQ(app->notices.problem, "refused");
}

TEST_F(AppThreads, AnEditorsSaveIsReloadedInPlaceOrByRenamingAndABrokenOneIsNot) {
  folder.write("a.cloth", kSmall + std::string("G 7"));
  ASSERT_TRUE(gravityBecomes(7));
  rename(folder.write("new", kSmall + std::string("G 11")), folder / "a.cloth");
  ASSERT_TRUE(gravityBecomes(11));

  folder.write("a.cloth", "Stuk 0 0");
  ASSERT_TRUE(soon([&] { return !app->notices.problem.empty(); }));
  EXPECT_THAT(app->notices.problem, HasSubstr("a.cloth:1:1: error"));
  EXPECT_TRUE(runs(3));
  EXPECT_TRUE(gravityBecomes(11));
}

TEST_F(AppThreads, TheClothRunsOnWhileAFileTakesItsTimeAndLaterOnesWaitTheirTurn) {
  std::promise<void> gate;
  app->fileTasks.start("Reading huge.obj", [&, opened = gate.get_future().share()] {
    opened.wait();
    return [&] { app->notices.problem = "the first outcome"; };
  });
  app->open(folder.write("b.cloth", "Size 2 3"));
  EXPECT_TRUE(soon([&] { return app->fileTasks.slowOne() == "Reading huge.obj"; }));
  EXPECT_TRUE(runs(3));
  EXPECT_EQ(app->document().name(), "a.cloth");

  gate.set_value();
  ASSERT_TRUE(settles());
  EXPECT_EQ(app->frame().positions.size(), 6);
  EXPECT_EQ(app->notices.problem, "") << "the scene came second";
}

TEST_F(AppThreads, ItsOwnSaveIsNoReloadAndAFailedOneHidesNoOther) {
  app->edit({Setting{AttributeId::Drag, {0.5}}});
  saveParameters(folder / "a.cloth");
  ASSERT_TRUE(settles());
  EXPECT_EQ(loadScene(folder / "a.cloth").scene.world.drag, 0.5);
  Document watched = app->document();
  for (int look = 0; look < 3; ++look) EXPECT_FALSE(watched.wasSaved());

  app->save(folder / "a.cloth",
            [](const Session&) -> Scene { throw std::runtime_error("the disk is full"); });
  ASSERT_TRUE(settles());
  EXPECT_EQ(app->notices.problem, "the disk is full");
  folder.write("a.cloth", kSmall + std::string("G 7"));
  EXPECT_TRUE(gravityBecomes(7));
}

TEST_F(AppThreads, ASaveJustBeforeQuittingIsMade) {
  saveParameters(folder / "last.cloth");
  app.reset();
  EXPECT_EQ(loadScene(folder / "last.cloth").scene.sheets[0].size, glm::ivec2(4));
}

TEST_F(AppThreads, UnsavedWorkIsKeptOnQuittingAndOfferedOnceUntilItIsSaved) {
  start();
  EXPECT_FALSE(app->draftOffer) << "nothing was changed";
  app->edit({Setting{AttributeId::Drag, {0.5}}});
  start();
  ASSERT_TRUE(app->draftOffer);
  start();
  EXPECT_FALSE(app->draftOffer);

  app->openDocument(Document(app->drafts().list().at(0)));
  ASSERT_TRUE(settles());
  app->reload();
  ASSERT_TRUE(settles());
  EXPECT_TRUE(app->now().unsaved);
  ASSERT_EQ(app->document().suggestedFile(), folder / "a.cloth");
  app->saveDocument(folder / "a.cloth");
  app.reset();
  EXPECT_EQ(folder.read("a.cloth"), kSmall + std::string("Drag 0.5\n"));
  start();
  EXPECT_TRUE(app->drafts().list().empty());
}

TEST_F(AppThreads, OpeningAnotherFileKeepsTheUnsavedWorkAndUndoingItAllDropsIt) {
  app->edit({Setting{AttributeId::Drag, {0.5}}});
  app->open(folder.write("b.cloth", "Size 2 3"));
  ASSERT_TRUE(settles() && soon([&] { return !app->drafts().busy(); }));
  EXPECT_EQ(loadScene(app->drafts().list().at(0).file).scene.world.drag, 0.5);

  const Drafts all(folder / "state", {});
  app->edit({Setting{AttributeId::Drag, {0.7}}});
  ASSERT_TRUE(soon([&] { return all.list().size() == 2; }));
  app->runner().post(&Session::undo);
  EXPECT_TRUE(soon([&] { return all.list().size() == 1; }));
}

TEST_F(AppThreads, AFileThatAnotherProgramHasBrokenIsNotSavedOverWithoutAQuestion) {
  app->saveDocument(folder / "a.cloth");
  ASSERT_TRUE(settles());
  EXPECT_TRUE(app->document().holds(folder / "a.cloth"));
  folder.write("a.cloth", "An hour of typing");
  ASSERT_TRUE(soon([&] { return !app->notices.problem.empty(); }));
  EXPECT_FALSE(app->document().holds(folder / "a.cloth"));
}

TEST_F(AppThreads, TheMannequinWalksAndPlaysAnotherClipOrNone) {
  const auto playback = [&] { return std::get<Mesh>(app->now().edited->obstacles.at(0).shape).playback; };
  addMannequin(*app);
  ASSERT_TRUE(settles());
  EXPECT_EQ(playback()->clip, "walk");
  EXPECT_THAT(clipNamesOf("mannequin.glb"), ::testing::ElementsAre("walk", "turn"));
  playClip(*app, 0, "turn");
  ASSERT_TRUE(settles());
  EXPECT_EQ(playback()->clip, "turn");
  playClip(*app, 0, std::nullopt);
  ASSERT_TRUE(settles());
  EXPECT_FALSE(playback());
}

TEST_F(AppThreads, ADroppedImageIsATextureOrTheAnswerToTheDialogAndAMeshIsOffered) {
  const auto sheet = [&] { return app->frame().scene->sheets[0]; };
  const std::filesystem::path image = folder.write("tiny.PNG", tinyPng());
  askForImage(*app, {AttributeId::TextureBack}, 0);
  takeDroppedFile(*app, image);
  ASSERT_TRUE(settles());
  EXPECT_FALSE(app->fileRequest);
  EXPECT_EQ(sheet().appearance.backTexture.path, image);
  EXPECT_EQ(sheet().appearance.texture.path, "");

  takeDroppedFile(*app, image);
  takeDroppedFile(*app, folder.write("m.obj", "v 0 0 0\nv 900 0 0\nv 0 0 900\nf 1 2 3\n"));
  ASSERT_TRUE(settles());
  EXPECT_THAT(app->frame().scene->obstacles, ::testing::IsEmpty());
  acceptMeshOffer(*app, MeshUse::Obstacle);
  ASSERT_TRUE(settles());
  EXPECT_FALSE(app->meshOffer);
  EXPECT_EQ(sheet().appearance.texture.path, image);
  EXPECT_LT(app->frame().scene->obstacles.at(0).scale, 0.01) << "it is fitted to the cloth";

  takeDroppedFile(*app, folder.write("bad.png", "junk"));
  ASSERT_TRUE(settles());
  EXPECT_THAT(app->notices.problem, HasSubstr("not a PNG or a JPEG"));
  EXPECT_EQ(sheet().appearance.texture.path, image);
}

TEST_F(AppThreads, AMeshThatIsTakenAsClothIsTheDocumentAndReloads) {
  const std::string triangle = "v 0 2 0\nv 1 2 0\nv 0 2 1\nf 1 2 3\n";
  takeDroppedFile(*app, folder.write("m.obj", triangle));
  acceptMeshOffer(*app, MeshUse::Cloth);
  ASSERT_TRUE(settles());
  EXPECT_EQ(app->document().name(), "m.obj");
  EXPECT_EQ(app->frame().positions.size(), 3U);
  folder.write("m.obj", triangle + "v 1 2 1\nf 2 4 3\n");
  EXPECT_TRUE(soon([&] { return app->frame().positions.size() == 4; }));
}

TEST_F(AppThreads, AnExportReplaysTheTakeWhileTheClothRunsOnAndCanBeStopped) {
  ASSERT_TRUE(runs(3));
  app->edit({Setting{AttributeId::Wind, {0, 1, 0, 30}}});
  ASSERT_TRUE(settles() && runs(3));
  const Frame taken = app->frame();
  app->startExport({folder / "take.pc2", static_cast<int>(taken.step), {}, {}});
  ASSERT_TRUE(soon([&] { return !app->exportJob; }));
  const std::string_view last(reinterpret_cast<const char*>(taken.positions.data()), 16 * sizeof(glm::vec3));
  EXPECT_TRUE(folder.read("take.pc2").ends_with(last));

  app->startExport({folder / "endless.csv", 1'000'000'000, {}, {}});
  ASSERT_TRUE(soon([&] { return app->exportJob->progress() > 0; }) && runs(3));
  app.reset();
  EXPECT_THAT(folder.read("endless.csv"), HasSubstr("\n1,"));
}

TEST_F(AppThreads, AnExportReplacesNoMeshOfTheFileOrOfTheTake) {
  const std::string triangle = "v 0 -9 0\nv 1 -9 0\nv 0 -9 1\nf 1 2 3\n";
  folder.write("named_2.obj", triangle);
  app->open(folder.write("b.cloth", std::string(kSmall) + "Mesh named_2.obj"));
  ASSERT_TRUE(settles());
  for (const char* name : {"named_2.obj", "named_%d.obj"})
    EXPECT_THROW(app->startExport({folder / name, 2, {}, {}}), InputError) << name;

  const std::filesystem::path added = folder.write("added.obj", triangle);
  app->edit(parseEdit(app->parameters(), "Mesh " + added.string()));
  ASSERT_TRUE(settles());
  app->startExport({added, 2, {}, {}});
  ASSERT_TRUE(soon([&] { return !app->exportJob && !app->notices.problem.empty(); }));
  EXPECT_THAT(app->notices.problem, HasSubstr("which the scene uses"));
  EXPECT_EQ(folder.read("added.obj"), triangle);
}

}  // namespace
}  // namespace cloth
