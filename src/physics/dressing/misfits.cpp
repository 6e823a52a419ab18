#include "physics/dressing/misfits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/source_text.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// Metres of the pattern. A waistband or a neckline that sinks further has slid off.
constexpr double kFurthestSlide = 0.2;
/// Share of a panel's area, and its least number of triangles. An empty sleeve hangs beside the figure, so
/// one of its sides has the figure in front of it. A smaller panel may be a collar that is turned down.
constexpr double kLeastCover = 0.3;
constexpr int kTrianglesOfLargePanel = 200;
/// A factor on a panel's area. More letting out than this is no matter of ease.
constexpr double kMostLetOut = 1.25;

class Inspector {
 public:
  Inspector(const Scene& scene, const State& state, int sheet)
      : state_(state), shaped_(*scene.sheets[sheet].mesh), garment_(*shaped_.garment), sheet_(sheet) {}

  /// These four give a flag for each panel.
  std::vector<bool> tangledPanels(std::span<const int> slots) const {
    std::vector<bool> flags(panels());
    for (const int slot : slots) {
      const int particle = slot - state_.grids[sheet_].first;
      if (particle >= 0 && particle < shaped_.particleCount())
        flags[garment_.panelOfVertex[shaped_.vertexOfParticle[particle]]] = true;
    }
    return flags;
  }

  std::vector<bool> sunkenPanels(glm::dvec3 up) const {
    std::vector<std::uint32_t> marks = garment_.held;
    marks.insert(marks.end(), garment_.neckline.begin(), garment_.neckline.end());
    if (marks.empty()) {
      marks.push_back(*std::ranges::max_element(shaped_.vertexOfParticle, {}, [&](int vertex) {
        return glm::dot(shaped_.placeOfVertex(vertex), up);
      }));
    }
    const double furthest = kFurthestSlide * glm::length(shaped_.placement[0]);
    std::vector<double> excess(panels());
    for (const std::uint32_t vertex : marks) {
      const int particle = shaped_.particleOfVertex[vertex];
      if (particle != ShapedMesh::kUnused)
        excess[garment_.panelOfVertex[vertex]] +=
            glm::dot(shaped_.placeOfVertex(vertex) - state_.worldPosition(slotOf(particle)), up) - furthest;
    }
    return arePositive(excess);
  }

  std::vector<bool> emptyPanels(const Figure& figure) const {
    std::vector<double> lack(panels(), -kLeastCover * kTrianglesOfLargePanel);
    for (int triangle = 0; triangle < std::ssize(shaped_.facets); ++triangle) {
      const auto corner = [&](int k) {
        return state_.position[slotOf(static_cast<int>(shaped_.cloth.triangles[triangle][k]))];
      };
      const Float4 front = toFloat4(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
      const bool covers = dot3(front, figure.at(toFloat4(corner(0)), Figure::kWhole).normal) > 0;
      lack[panelOf(triangle)] += kLeastCover - (covers ? 1 : 0);
    }
    return arePositive(lack);
  }

  std::vector<bool> tightPanels() const {
    const std::vector<glm::vec2>& letOut = state_.meshes[sheet_].letOut;
    std::vector<double> excess(panels());
    for (int triangle = 0; triangle < std::ssize(letOut); ++triangle)
      excess[panelOf(triangle)] += glm::length(shaped_.cloth.restArea(triangle)) *
                                   (letOut[triangle].x * letOut[triangle].y - kMostLetOut);
    return arePositive(excess);
  }

  /// Empty if there are none.
  std::string namesOf(const std::vector<bool>& flags) const {
    constexpr std::size_t kMostNamed = 6;
    std::vector<std::string> names;
    for (std::size_t panel = 0; panel < panels(); ++panel) {
      if (flags[panel]) names.push_back(fmt::format("'{}'", printable(garment_.pattern->panels[panel].name)));
    }
    if (names.empty()) return {};
    return fmt::format("panel{} {}{}", names.size() > 1 ? "s" : "",
                       fmt::join(std::span(names).first(std::min(names.size(), kMostNamed)), ", "),
                       names.size() > kMostNamed ? " and more" : "");
  }

 private:
  std::size_t panels() const { return garment_.pattern->panels.size(); }
  int panelOf(int triangle) const { return garment_.panelOfVertex[shaped_.vertexOfSide(3 * triangle)]; }
  int slotOf(int particle) const { return state_.grids[sheet_].first + particle; }
  static std::vector<bool> arePositive(std::span<const double> numbers) {
    std::vector<bool> flags;
    for (const double number : numbers) flags.push_back(number > 0);
    return flags;
  }

  const State& state_;
  const ShapedMesh& shaped_;
  const Garment& garment_;
  int sheet_;
};

}  // namespace

std::vector<std::string> misfitsOf(const Scene& scene, const State& state, const Figure& figure,
                                   std::span<const int> tangled) {
  std::vector<std::string> warnings;
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    if (!state.meshes[sheet].startsFlat) continue;
    const Inspector inspector(scene, state, sheet);
    const auto warn = [&](const std::vector<bool>& panels, std::string_view what, std::string_view advice) {
      const std::string names = inspector.namesOf(panels);
      if (!names.empty())
        warnings.push_back(fmt::format(
            "{} {} at {}; {}", scene.sheets[sheet].shape->path().filename().string(), what, names, advice));
      return !names.empty();
    };
    warn(inspector.tangledPanels(tangled), "passes through cloth or the figure",
         "check the direction of the stitches there, and where the panels are placed");
    if (std::ranges::none_of(scene.obstacles, isBody)) continue;
    if (warn(inspector.sunkenPanels(toVec3(figure.up())), "has slid off",
             "it may be cut for another body, or need an 'offset' or more Friction") ||
        figure.isEmpty())
      continue;
    warn(inspector.emptyPanels(figure), "is inside out or hangs empty",
         "check where the panels are placed, and which way their edges run");
    warn(inspector.tightPanels(), "is far too tight", "it has been let out there to go round the figure");
  }
  return warnings;
}

}  // namespace cloth
