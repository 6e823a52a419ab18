#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace cloth {

/// Asks the user for a file, by the file dialog.
struct FileRequest {
  enum class Purpose { Scene, Asset, Output };

  std::string title;
  Purpose purpose = Purpose::Asset;
  /// Of the files that are listed. An output that is given none takes the first.
  std::vector<std::string> extensions;
  std::filesystem::path suggestion;
  /// What it throws is shown in the dialog, which then stays open.
  std::function<void(const std::filesystem::path&)> accept;
  /// Draws further choices.
  std::function<void()> options = {};
};

}  // namespace cloth
