#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/source_text.hpp"

namespace cloth {

/// Asks the user for a file, by the file dialog.
struct FileRequest {
  enum class Purpose { Scene, Asset, Output };

  std::string title;
  Purpose purpose = Purpose::Asset;
  /// Of the files that are listed. An output with no extension takes the first, as does any if there is only
  /// one.
  std::vector<std::string> extensions;
  std::filesystem::path suggestion;
  /// What it throws is shown in the dialog, which then stays open.
  std::function<void(const std::filesystem::path&)> accept;
  /// Draws further choices.
  std::function<void()> options = {};
  /// Whether an output may replace this file with no question.
  std::function<bool(const std::filesystem::path&)> mayReplace = {};
  /// `options` may set it, and the dialog gives it to the name. `suggestion` then follows the name as it is
  /// typed.
  std::string wantedExtension = {};

  bool lists(const std::filesystem::path& file) const {
    return std::ranges::count(extensions, lowerCase(file.extension().string())) > 0;
  }
};

}  // namespace cloth
