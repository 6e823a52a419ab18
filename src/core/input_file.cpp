#include "core/input_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <vector>

#include "cloth/error.hpp"

namespace cloth {
namespace {

void appendUtf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  text += static_cast<char>(kLead[more] | code >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

/// Never fails, since a comment may hold anything.
std::string fromUtf16(std::string_view bytes, int highByte) {
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + highByte]) << 8 |
           static_cast<unsigned char>(bytes[at + 1 - highByte]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    appendUtf8(text, code);
  }
  return text;
}

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};

}  // namespace

void forEachBlock(const std::filesystem::path& file, const std::function<void(std::string_view)>& take) {
  if (std::error_code error; is_directory(file, error)) throw InputError("it is a folder");
  const std::unique_ptr<std::FILE, CloseStream> stream(std::fopen(file.string().c_str(), "rb"));
  if (!stream) throw InputError(errno == ENOENT ? "no such file" : std::generic_category().message(errno));
  std::vector<char> block(1 << 16);
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    take({block.data(), count});
  }
  if (std::ferror(stream.get()) != 0) throw InputError(std::generic_category().message(errno));
}

std::string readFile(const std::filesystem::path& file, std::uintmax_t maxBytes) {
  const auto checkSize = [&](std::uintmax_t size) {
    if (size > maxBytes)
      throw InputError(fmt::format("it is larger than the limit of {} MB", maxBytes >> 20));
  };
  std::string bytes;
  std::error_code sizeless;  // as a pipe is
  if (const std::uintmax_t size = file_size(file, sizeless); !sizeless) {
    checkSize(size);
    bytes.reserve(size);
  }
  forEachBlock(file, [&](std::string_view block) {
    checkSize(bytes.size() + block.size());
    bytes += block;
  });
  return bytes;
}

std::string decodeText(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE")) return fromUtf16(std::string_view(bytes).substr(2), 1);
  if (bytes.starts_with("\xFE\xFF")) return fromUtf16(std::string_view(bytes).substr(2), 0);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

}  // namespace cloth
