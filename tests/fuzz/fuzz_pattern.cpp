// Any bytes are either refused with an InputError, or are cut out to triangles that each have an area.
#include <cmath>
#include <cstdlib>

#include "cloth/error.hpp"
#include "formats/patterns/pattern_reader.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scene/sheet.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  cloth::Sheet sheet;
  sheet.distance = 0.08;  // coarse, so that the time goes to the reader and the outlines
  try {
    const auto pattern =
        std::make_shared<const cloth::Pattern>(cloth::readPattern({data, data + size}, "fuzz.json"));
    sheet.shape = cloth::ShapeLine{.file = {}, .pattern = {"fuzz.json", pattern}};
    shapeSheet(sheet);
  } catch (const cloth::InputError&) {
    return 0;
  }
  const cloth::ClothMesh& mesh = sheet.mesh->cloth;
  for (int triangle = 0; triangle < std::ssize(mesh.triangles); ++triangle) {
    if (!std::isnormal(mesh.restArea(triangle).z) || mesh.restArea(triangle).z < 0) std::abort();
  }
  return 0;
}
