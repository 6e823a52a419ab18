#pragma once

#include <string_view>

namespace cloth {

/// A file that cloth_embed (cmake/Embed.cmake) built into the program. A zero byte follows its bytes.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace cloth
