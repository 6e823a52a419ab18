#include "viewer/panels/sheet_panel.hpp"

#include "formats/cloth/printer.hpp"
#include "scene/attributes/value_kinds.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/reposition.hpp"
#include "viewer/panels/value_widgets.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

/// A pose may have a line for each of millions of particles, and its pins come first.
constexpr std::size_t kMostListedLines = 10'000;

Repositioning changeBetween(const ShapeLine& from, const ShapeLine& to) {
  Repositioning change{{from.offset}, to.offset - from.offset};
  change.stretch = glm::dvec3(to.scale.value_or(1) / from.scale.value_or(1));
  if (from.rotateDegrees != to.rotateDegrees) {
    change.turn = rotationOf(to.rotateDegrees.value_or(glm::dvec3(0))) *
                  glm::conjugate(rotationOf(from.rotateDegrees.value_or(glm::dvec3(0))));
  }
  return change;
}

}  // namespace

void SheetPanel::drawShapeLine(int sheet, std::string_view words) {
  if (!ImGui::IsAnyItemActive() && app_.isCurrent()) dragged_.reset();
  const ShapeLine shown = dragged_.value_or(*app_.now().edited->sheets[sheet].shape);
  ShapeLine line = shown;
  if (double scale = line.scale.value_or(1); ui::mentions("scale", words)) {
    ui::label("scale", "Of the mesh, about its origin.");
    if (ui::editValues(std::array{values::positive("s", "", 0.01, 100)}, {&scale, 1}, "Applied first."))
      line.scale = scale;
  }
  glm::dvec3 degrees = line.rotateDegrees.value_or(glm::dvec3(0));
  if (ui::mentions("rotate", words) &&
      ui::editVector("rotate", "degrees", degrees, "Applied next: about x, then y, then z."))
    line.rotateDegrees = degrees;
  if (ui::mentions("offset", words)) ui::editVector("offset", "m", line.offset, "Applied last.");
  if (line == shown) return;
  dragged_ = line;
  const Item item{Item::Kind::Sheet, sheet};
  app_.adjust("A change of " + nameOf(*app_.now().edited, item), [item, line](Scene& scene) {
    requireItem(scene, item);
    const Boxed<ShapeLine>& old = scene.sheets[item.index].shape;
    if (old) reposition(scene, item, changeBetween(*old, line));
  });
}

void SheetPanel::drawLines(int index) {
  const Sheet& sheet = app_.now().edited->sheets[index];
  std::vector<Edit> lines;
  for (const ParticleEdit& line :
       std::span(sheet.setup).first(std::min(sheet.setup.size(), kMostListedLines))) {
    if (holderOf(line)) lines.push_back({line});
  }
  for (const Seam& seam : sheet.seams) lines.push_back({seam});
  ui::forVisibleRows(lines.size(), [&](int row) {
    const std::string words = printEdit(lines[row]);
    ImGui::PushID(row);
    if (ui::removeButton()) {
      app_.rearrange("Remove " + words, [index, gone = lines[row]](Scene& scene) {
        requireItem(scene, {Item::Kind::Sheet, index});
        std::erase_if(scene.sheets[index].setup,
                      [&](const ParticleEdit& line) { return Edit{line} == gone; });
        std::erase_if(scene.sheets[index].seams, [&](const Seam& seam) { return Edit{seam} == gone; });
      });
    }
    ImGui::SameLine();
    ui::text(words);
    ui::tooltip(words);
    ImGui::PopID();
  });
}

void SheetPanel::draw(int sheet) {
  if (sheet >= std::ssize(app_.parameters().sheets)) return;
  using Id = AttributeId;
  for (const Id id :
       {Id::Fabric, Id::ColorFront, Id::Dimensions, Id::Size, Id::Outline, Id::Base, Id::Direction}) {
    if (appliesTo(attribute(id), app_.parameters().sheets[sheet].kind()))
      attributes_.drawRow(attribute(id), sheet);
  }
  if (app_.now().edited->sheets[sheet].shape) drawShapeLine(sheet);
  drawLines(sheet);
}

}  // namespace cloth
