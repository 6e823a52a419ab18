#pragma once

#include <fstream>
#include <string>

#include "cloth/error.hpp"
#include "core/output_file.hpp"

namespace cloth {

/// Keeps bytes on disk, for a format that is written in another order than that in which they come.
class Spool {
 public:
  struct Block {
    std::uint64_t offset = 0;
    std::size_t size = 0;
  };

  /// Works in a hidden file beside `target`.
  explicit Spool(const std::filesystem::path& target) : file_(target) {}

  Block add(std::string_view bytes) {
    file_.write(bytes);
    size_ += bytes.size();
    return {size_ - bytes.size(), bytes.size()};
  }

  std::string read(Block block) {
    file_.flush();
    std::string bytes(block.size, '\0');
    std::ifstream stream(file_.temporaryPath(), std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(block.offset));
    if (!stream.read(bytes.data(), std::ssize(bytes)))
      throw SystemError("cannot read back '" + file_.temporaryPath().string() + "'");
    return bytes;
  }

 private:
  OutputFile file_;
  std::uint64_t size_ = 0;
};

}  // namespace cloth
