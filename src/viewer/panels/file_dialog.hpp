#pragma once

#include <array>

#include "viewer/panels/start_screen.hpp"

namespace cloth {

/// Answers App::fileRequest: a folder's files or the start screen to pick from, and a name to type.
class FileDialog {
 public:
  explicit FileDialog(App& app) : app_(app) {}

  void draw();

 private:
  struct Entry {
    bool isFile;
    std::string name;
  };

  void start();
  void enter(const std::filesystem::path& folder);
  void drawContents();
  void drawFolder();
  void drawNameRow();
  void drawOptions();
  void drawReplaceQuestion();
  void setName(const std::string& name);
  void chooseInput(const std::filesystem::path& file, const std::filesystem::path& typed);
  void submitName();
  void accept(const std::filesystem::path& file);
  const FileRequest& request() const { return *app_.fileRequest; }

  App& app_;
  StartScreen startScreen_{app_};
  bool open_ = false;
  bool showExamples_ = false;
  bool focusName_ = false;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::array<char, 4096> name_{};
  std::string error_;
  std::optional<std::filesystem::path> toReplace_;
  std::optional<std::filesystem::path> chosen_;
};

}  // namespace cloth
