#pragma once

#include <map>

#include "render/gl/gl_objects.hpp"
#include "viewer/app.hpp"

namespace cloth {

/// The first page of the dialog that opens a scene: a new one, unsaved work, recent files, and the examples.
class StartScreen {
 public:
  explicit StartScreen(App& app) : app_(app) {}

  /// Looks again at what is on the disk.
  void refresh();
  /// Returns whether the user has opened something.
  bool draw();

 private:
  bool drawOwnWork();
  bool drawExamples();
  /// 0 for an example that has none.
  GLuint pictureOf(const std::string& example);

  App& app_;
  std::vector<Draft> drafts_;
  std::vector<std::filesystem::path> recent_;
  std::map<std::string, GlTexture> pictures_;
};

}  // namespace cloth
