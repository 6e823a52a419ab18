// The window's loop: input in, a picture and the panel out.
#pragma once

#include "render/renderer.hpp"
#include "viewer/app.hpp"
#include "viewer/compare/compare_screen.hpp"
#include "viewer/gui.hpp"
#include "viewer/input/keys.hpp"
#include "viewer/input/mouse.hpp"
#include "viewer/settings.hpp"

namespace cloth {

class Interface;

class Viewer {
 public:
  /// With a document that does not exist, it starts on the list of examples.
  Viewer(Document document, const LoadedScene& loaded, ThreadLimits threads = {},
         std::optional<MeshOffer> offer = {});
  ~Viewer();
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;

  /// Waits a little for something to happen, and shows it. Returns false once the user has quit.
  bool tick();

  const App& app() const { return app_; }
  const Mouse& mouse() const { return mouse_; }
  const CompareScreen& comparison() const { return compare_; }
  void compare(std::vector<Method> methods, const PlotChoices& plots) {
    compare_.methods = std::move(methods);
    compare_.plots = plots;
    app_.comparing = true;
  }

 private:
  void handle(const InputEvent& event);
  void handleKey(const KeyEvent& event);
  void handleButton(const ButtonEvent& event);
  bool typing() const { return gui_.wantsText() || app_.fileRequest.has_value(); }
  bool pointerOverScene() const;
  void runInterface(int frames);
  void layOut();
  bool followCloth();
  void drawScene();
  void present();

  WindowSettings settings_ = loadWindowSettings();
  Window window_{settings_.size};
  Gui gui_{window_};
  Renderer renderer_{LargeMeshes::ShowWhenReady};
  App app_;
  Mouse mouse_{app_};
  Keyboard keyboard_{app_};
  std::unique_ptr<Interface> interface_;
  CompareScreen compare_{app_, window_, gui_};

  bool pointerInside_ = true;
  bool busy_ = true;  ///< another picture is due without further input
  std::shared_ptr<const Snapshot> drawnSnapshot_;
  View drawnView_;
  std::chrono::steady_clock::time_point lastFollow_;
};

}  // namespace cloth
