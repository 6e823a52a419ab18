#include "core/input_file.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <vector>

#include "cloth/error.hpp"
#include "core/binary_numbers.hpp"
#include "core/file_stream.hpp"

namespace cloth {
namespace {

std::string fromUtf16(std::string_view bytes, decltype(bigEndian) unitAt) {
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2)
    units += static_cast<char16_t>(unitAt(bytes, at, 2));
  // A comment may hold anything, even half of a pair of surrogates, which the library would refuse.
  const auto half = [&](std::size_t at) { return units[at] & 0xFC00; };
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (half(at) == 0xD800 && half(at + 1) == 0xDC00) {
      ++at;
    } else if (half(at) == 0xD800 || half(at) == 0xDC00) {
      units[at] = u'\uFFFD';
    }
  }
  return utf8::utf16to8(units);
}

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};

}  // namespace

void forEachBlock(const std::filesystem::path& file, const std::function<void(std::string_view)>& take) {
  if (std::error_code error; is_directory(file, error)) throw InputError("it is a folder");
  const std::unique_ptr<std::FILE, CloseStream> stream(openToRead(file));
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
  if (bytes.starts_with("\xFF\xFE")) return fromUtf16(bytes, littleEndian);
  if (bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes, bigEndian);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

}  // namespace cloth
