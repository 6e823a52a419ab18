#include "source_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <vector>

#include "cloth/error.hpp"

namespace cloth {
namespace {

char lowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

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

/// Letters to insert, drop, change or swap.
std::size_t editDistance(const std::string& a, const std::string& b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cost[i][j] =
          std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};

}  // namespace

std::string readFile(const std::filesystem::path& file, std::uintmax_t maxBytes) {
  const auto tooLarge = [&] {
    return InputError(fmt::format("it is larger than the limit of {} MB", maxBytes >> 20));
  };
  std::error_code error;
  if (is_directory(file, error)) throw InputError("it is a folder");
  const std::uintmax_t size = file_size(file, error);  // a pipe has none
  if (!error && size > maxBytes) throw tooLarge();

  const std::unique_ptr<std::FILE, CloseStream> stream(std::fopen(file.string().c_str(), "rb"));
  if (!stream) throw InputError(errno == ENOENT ? "no such file" : std::generic_category().message(errno));
  std::string bytes;
  if (!error) bytes.reserve(size);
  std::vector<char> block(1 << 16);
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    if (bytes.size() + count > maxBytes) throw tooLarge();
    bytes.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw InputError(std::generic_category().message(errno));
  return bytes;
}

std::string decodeText(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE")) return fromUtf16(std::string_view(bytes).substr(2), 1);
  if (bytes.starts_with("\xFE\xFF")) return fromUtf16(std::string_view(bytes).substr(2), 0);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string_view takeLine(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

bool sameWord(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lowerLetter);
  return lower;
}

std::string didYouMean(std::string_view typed, std::span<const std::string_view> names) {
  constexpr std::size_t kLongestName = 40;
  const std::string word = lowerCase(typed.substr(0, kLongestName));
  std::string_view best;
  std::size_t bestDistance = std::min<std::size_t>((word.size() + 1) / 3, 3) + 1;
  for (const std::string_view name : names) {
    const std::string candidate = lowerCase(name);
    const bool shortened = word.size() >= 4 && candidate.starts_with(word);
    const std::size_t distance = shortened ? 1 : editDistance(word, candidate);
    if (distance < bestDistance) {
      best = name;
      bestDistance = distance;
    }
  }
  return best.empty() ? "" : fmt::format("; did you mean '{}'?", best);
}

std::string listOfChoices(std::span<const std::string_view> names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    list.append(i == 0 ? "" : i + 1 == names.size() ? " or " : ", ").append(names[i]);
  }
  return list;
}

}  // namespace cloth
