#include "formats/patterns/pattern_scene.hpp"

#include <fmt/format.h>

#include "formats/assets.hpp"
#include "formats/patterns/pattern_reader.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

void addEditAt(const char* place, Edit edit, SceneBuilder& builder) {
  Statement statement{std::move(edit)};
  statement.place = statement.values[0] = place;
  builder.add(std::move(statement));
}

}  // namespace

void addPattern(std::string_view text, const std::filesystem::path& file, SceneBuilder& builder,
                Diagnostics& diagnostics) {
  if (text.size() > kMaxPatternBytes)
    diagnostics.fail(text.data(), fmt::format("a pattern may have at most {} bytes", kMaxPatternBytes));
  const auto pattern = std::make_shared<const Pattern>(readPattern(std::string(text), file.string()));
  addEditAt(text.data(), {ShapeLine{.file = {}, .pattern = {absolute(file), pattern}}}, builder);
}

void addMannequin(const char* place, SceneBuilder& builder, Diagnostics& diagnostics) {
  Obstacle mannequin;
  mannequin.shape = AssetFinder({}).mesh("mannequin.glb").mesh;
  addEditAt(place, {mannequin}, builder);
  diagnostics.warning(place,
                      "this pattern is put on the built-in mannequin; for the body that it was cut for, add "
                      "--set 'Mesh body.obj'");
}

}  // namespace cloth
