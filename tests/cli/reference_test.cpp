// Generates the reference part of docs/format.md, and holds the page to it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/output_file.hpp"
#include "core/source_text.hpp"
#include "formats/cloth/line_forms.hpp"
#include "formats/cloth/printer.hpp"
#include "scene/fabrics.hpp"
#include "shell_fixture.hpp"

namespace cloth {
namespace {

std::string tableRow(std::initializer_list<std::string_view> cells) {
  std::string row = "|";
  for (const std::string_view cell : cells) {
    row += ' ';
    for (const char c : cell) row += c == '|' ? "\\|" : std::string(1, c);
    row += " |";
  }
  return row + '\n';
}

std::string tableHead(std::string_view title, std::initializer_list<std::string_view> columns) {
  std::string rule = "|";
  for (std::size_t i = 0; i < columns.size(); ++i) rule += "---|";
  return fmt::format("\n### {}\n\n{}{}\n", title, tableRow(columns), rule);
}

std::string inCode(const std::string& text) { return '`' + text + '`'; }

std::string rangeOf(const Value& value) {
  if (value.kind == Value::Kind::Switch || value.kind == Value::Kind::Choice) return "";
  if (value.max < Value::kHuge) return fmt::format("{} to {}", value.min, value.max);
  return value.min == Value::kTiny ? "above 0" : value.min == 0 ? "from 0" : "";
}

/// Each different unit and range, once.
std::string unitsOf(const std::vector<Value>& list) {
  std::vector<std::string> parts;
  for (const Value& value : list) {
    const std::string range = rangeOf(value);
    const std::string part =
        fmt::format("{}{}{}", value.unit, value.unit.empty() || range.empty() ? "" : " ", range);
    if (!part.empty() && std::ranges::count(parts, part) == 0) parts.push_back(part);
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string defaultOf(const Scene& scene, const Attribute& row) {
  if (!isInForce(scene, row.id)) return "–";
  return printEdit({currentSetting(scene, row.id)}).substr(row.label().size() + 1);
}

std::string attributeRow(const Attribute& row) {
  const std::string classic = defaultOf(Scene{}, row);
  Scene other = fabricDefaults();
  std::string withFabric = defaultOf(other, row);
  weave(other.sheets[0], Fabric::Knit);
  if (row.id == AttributeId::Stretch ||
      (row.id != AttributeId::Fabric && withFabric != defaultOf(other, row))) {
    withFabric = "the fabric's";
  }
  std::string help(row.help);
  if (row.syntax == Syntax::Plain && !row.values[0].choices.empty())
    help += " One of " + listOfChoices(row.values[0].choices) + '.';
  return tableRow({inCode(usageOf(row)) + (row.classic ? " •" : ""), help, unitsOf(row.values), classic,
                   withFabric == classic ? "" : withFabric});
}

std::string fabricRow(Fabric fabric) {
  Sheet sheet;
  weave(sheet, fabric);
  const auto cell = [&](AttributeId id) { return fmt::format("{}", readSetting({}, sheet, id).numbers[0]); };
  return tableRow({nameOf(fabric), cell(AttributeId::Density), cell(AttributeId::StretchU),
                   cell(AttributeId::StretchV), cell(AttributeId::Shear), cell(AttributeId::Bend),
                   cell(AttributeId::Damping)});
}

std::string generatedReference() {
  std::string text;
  for (const Scope scope : {Scope::Sheet, Scope::World}) {
    text += tableHead(scope == Scope::Sheet ? "A sheet" : "The world",
                      {"Line", "Meaning", "Values", "Default", "With Fabric"});
    for (const Attribute& row : attributes()) text += row.scope == scope ? attributeRow(row) : "";
  }
  text += tableHead("Particles, sheets and time", {"Line", "Meaning"});
  for (const LineForm& form : kOtherLines)
    text += tableRow({inCode(usageOf(form)) + (form.classic ? " •" : ""), form.help});
  for (const LineForm& form : {kEdgeCutForm, kDiscCutForm})
    text += tableRow({inCode(usageOf(form)), form.help});
  text += tableHead("What may stand for U V", {"Words", "Selects"});
  for (const LineForm& form : kSelectionForms) text += tableRow({inCode(usageOf(form)), form.help});
  text += tableHead("Obstacles", {"Line", "Meaning"});
  for (const ShapeForm& form : shapeForms())
    text += tableRow({inCode(usageOf(form)) + (form.name == "Sphere" ? " •" : ""), form.help});
  text += tableHead("What may end an obstacle's line", {"Words", "Meaning", "Values"});
  for (const ObstacleOption& option : obstacleOptions())
    text += tableRow({inCode(usageOf(option)), option.help, unitsOf(option.values)});
  for (const LineForm& form : {kPlayForm, kCacheForm})
    text += tableRow({inCode(usageOf(form)), form.help, ""});
  text += tableHead("Fabrics", {"Fabric", "Density", "Stretch u", "Stretch v", "Shear", "Bend", "Damping"});
  for (std::size_t i = 0; i < attribute(AttributeId::Fabric).values[0].choices.size(); ++i)
    text += fabricRow(static_cast<Fabric>(i));
  return text + '\n';
}

TEST(Reference, MatchesTheAttributeTable) {
  const std::filesystem::path file = CLOTH_SOURCE_DIR "/docs/format.md";
  std::string page = contentsOf(file);
  const std::size_t start = page.find('\n', page.find("<!-- Generated")) + 1;
  const std::size_t length = page.find("<!-- End of the generated") - start;
  if (std::getenv("CLOTH_UPDATE_DOCS")) {
    writeFile(file, page.replace(start, length, generatedReference()));
  } else {
    EXPECT_EQ(page.substr(start, length), generatedReference()) << "run this test with CLOTH_UPDATE_DOCS=1";
  }
}

}  // namespace
}  // namespace cloth
