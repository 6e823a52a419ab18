#include "viewer/drawing_device.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cloth/error.hpp>
#include <vector>

#include "core/source_text.hpp"
#include "render/gl/gl_objects.hpp"

namespace cloth {
namespace {

constexpr std::string_view kWindowDevice = "window";

std::vector<std::string> deviceWords() {
  std::vector<std::string> words(HeadlessContext::deviceCount());
  for (std::size_t number = 0; number < words.size(); ++number) words[number] = std::to_string(number);
  words.emplace_back(kWindowDevice);
  return words;
}

std::string nameOfDevice(std::string_view word) {
  try {
    const DrawingDevice device(word);
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  } catch (const SystemError& error) {
    return error.what();
  }
}

}  // namespace

DrawingDevice::DrawingDevice(std::string_view word) {
  if (word == kWindowDevice) {
    openWindow();
  } else if (!word.empty()) {
    const std::vector<std::string> words = deviceWords();
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
      const std::vector<std::string_view> choices(words.begin(), words.end());
      throw InputError(
          fmt::format("there is no device '{}'; choose {}", printable(word), listOfChoices(choices)));
    }
    headless_.emplace(static_cast<int>(found - words.begin()));
  } else {
    try {
      headless_.emplace();
    } catch (const SystemError& withoutEgl) {
      try {
        openWindow();
      } catch (const SystemError& withoutWindow) {
        throw SystemError(fmt::format("{}\nA hidden window would do too, but: {}", withoutEgl.what(),
                                      withoutWindow.what()));
      }
    }
  }
}

void DrawingDevice::openWindow() {
  windowSystem_.emplace();
  hidden_.emplace().use(true);
  loadOpenGl(glfwGetProcAddress);
}

std::string DrawingDevice::list() {
  std::vector<std::string> lines = deviceWords();
  for (std::string& line : lines) line = fmt::format("{:8}{}", line, nameOfDevice(line));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace cloth
