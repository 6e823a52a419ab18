#pragma once

#include "formats/examples.hpp"

namespace cloth {

/// Every example, but in a build without Assimp none that stands on the mannequin, which is a glTF.
inline std::vector<Example> loadableExamples() {
  std::vector<Example> all = examples();
  std::erase_if(all, [](const Example& example) {
    return !CLOTH_HAS_ASSIMP && example.text.find("mannequin") != std::string_view::npos;
  });
  return all;
}

}  // namespace cloth
