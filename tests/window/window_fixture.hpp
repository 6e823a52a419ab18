// The real viewer in a real window, on an X server of the test's own. Keys and the mouse come from xdotool.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <thread>

#include "child_process.hpp"
#include "viewer/viewer.hpp"
#include "x_server.hpp"

/// Runs the viewer until the condition holds.
#define ASSERT_SOON(condition) ASSERT_TRUE(runUntil([&] { return condition; })) << #condition

namespace cloth {

class WindowSlow : public ::testing::Test {
 protected:
  static constexpr glm::ivec2 kWindow{760, 480};
  // Places in the window.
  static constexpr glm::ivec2 kEmptyCorner{15, 400};
  static constexpr glm::ivec2 kExportButton{630, 24};
  static constexpr glm::ivec2 kHistoryStart{434, 82};
  static constexpr glm::ivec2 kSearchField{500, 140};
  static constexpr glm::ivec2 kUndoButton{600, 140};
  static constexpr glm::ivec2 kSaveButton{725, 140};
  static constexpr glm::ivec2 kDialogReplace{570, 62};
  static constexpr glm::ivec2 kDialogPose{380, 91};
  static constexpr glm::ivec2 kDialogRecording{500, 91};
  /// Of the panel, below its fixed top.
  static glm::ivec2 row(int index, int x) { return {x, 174 + 29 * index}; }

  /// A small cloth that hangs facing the camera, from (0, 0) to (9, -9).
  static constexpr const char* kFlag =
      "Size 10 10\nDirection x -y\nStuck 0 0\nStuck -1 0\nSubsteps 4\nCamera 4.5 -5 30 4.5 -5 0\n";

  WindowSlow();
  ~WindowSlow() override;

  /// Opens the text as flag.cloth.
  void open(const std::string& text);
  /// Of a new viewer: puts it where the places above hold.
  void placeWindow();
  /// Of the selection's handle along or round an axis: its tip, or a point of its ring.
  glm::ivec2 handle(int axis, double share = 1) const;
  const Scene& edited() const { return *app().now().edited; }
  bool runUntil(const std::function<bool()>& condition);
  /// Runs xdotool with these words, and then the viewer until it has taken in all of the events.
  void xdo(const std::string& words);
  void click(glm::ivec2 at) { xdo(fmt::format("mousemove {} {} click 1", at.x, at.y)); }
  void drag(glm::ivec2 from, glm::ivec2 to, int button = 1);
  /// Replaces the text of the field that has the keyboard.
  void enterText(const std::string& text);
  void runSteps(int steps);
  /// Whether a paused viewer sends the simulation nothing as it draws another picture.
  bool rests();
  /// Leaves only the attributes of this name in the panel.
  void findAttribute(const std::string& name);

  const App& app() const { return viewer->app(); }
  const World& world() const { return app().frame().scene->world; }
  glm::vec3 place(int u, int v) const;
  glm::ivec2 pixelOf(glm::vec3 point) const;
  int missingLinks() const;
  std::string windowId() const;
  std::string title() const;
  /// Of the window, as F12 saves it.
  Image screenshot();

  ScratchFolder folder;
  ScratchFolder config;
  XServer server;
  std::optional<Viewer> viewer;
  bool quit = false;
  std::string flashed;  ///< the line that the last input brought up, which may have gone since

 private:
  std::filesystem::path workingFolder_ = std::filesystem::current_path();
};

}  // namespace cloth
