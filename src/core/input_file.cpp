#include "core/input_file.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <cerrno>
#include <cstdio>
#include <memory>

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

class InputStream {
 public:
  explicit InputStream(const std::filesystem::path& file) {
    if (std::error_code error; is_directory(file, error)) throw InputError("it is a folder");
    stream_.reset(openToRead(file));
    if (!stream_) throw InputError(errno == ENOENT ? "no such file" : std::generic_category().message(errno));
  }

  /// Returns the part of `buffer` that it filled.
  std::string_view readInto(std::string& buffer) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream_.get());
    if (std::ferror(stream_.get()) != 0) throw InputError(std::generic_category().message(errno));
    return {buffer.data(), count};
  }

 private:
  std::unique_ptr<std::FILE, CloseStream> stream_;
};

}  // namespace

std::string readStart(const std::filesystem::path& file, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(InputStream(file).readInto(bytes).size());
  return bytes;
}

void forEachBlock(const std::filesystem::path& file, const std::function<void(std::string_view)>& take) {
  InputStream stream(file);
  std::string buffer(1 << 16, '\0');
  for (std::string_view block; !(block = stream.readInto(buffer)).empty();) take(block);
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

std::string asValidUtf8(std::string_view text) { return utf8::replace_invalid(std::string(text)); }

}  // namespace cloth
