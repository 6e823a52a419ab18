// Any bytes are either refused with an InputError, or load to a scene that prints and loads back the same.
#include <cstdio>
#include <cstdlib>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/parser.hpp"

namespace {

/// Keeps the fuzzer from reading files outside its working folder.
bool mayNameAnotherFolder(std::string_view bytes) {
  const std::string text = cloth::lowerCase(cloth::decodeText(std::string(bytes)));
  const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  return (has("mesh") || has("shape") || has("pattern") || has("texture") || has("outline")) &&
         (has("/") || has("\\"));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (mayNameAnotherFolder(bytes)) return 0;
  cloth::Scene scene;
  try {
    scene = cloth::readScene(bytes, CLOTH_FUZZ_FILE).scene;
  } catch (const cloth::InputError&) {
    return 0;
  }
  const std::string text = cloth::printScene(scene);
  if (cloth::parseScene(text) != scene) {
    std::fprintf(stderr, "this does not load back the same:\n%s", text.c_str());
    std::abort();
  }
  return 0;
}
