#include "formats/cs184/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "formats/json/json_section.hpp"
#include "scene/attributes/packing.hpp"
#include "scene/attributes/value_kinds.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

/// The course steps 90 times a second, in 30 substeps each.
constexpr int kCourseFrameRate = 90;
constexpr int kCourseSubsteps = 30;

class Cs184Translator {
 public:
  Cs184Translator(SceneBuilder& builder, Diagnostics& diagnostics)
      : builder_(builder), diagnostics_(diagnostics) {}

  void translate(const Json& root, std::string_view text) {
    JsonSection top(root, "the scene", text, diagnostics_);
    place_ = text.data();
    const Json* sheet = top.find("cloth");
    if (!sheet || !sheet->is_object()) {
      diagnostics_.error(top.placeOf("cloth"), "a CS184 scene needs a \"cloth\" object");
      return;
    }
    addCourseSettings();
    addSheet({*sheet, "cloth", top.textFrom("cloth"), diagnostics_});
    addObstacles(top, "sphere");
    addObstacles(top, "plane");
    top.warnOfUnknownKeys();
  }

 private:
  void add(Edit edit) {
    if (const Fault fault = faultOfEdit(edit)) {
      diagnostics_.error(place_, *fault);
    } else {
      builder_.add({std::move(edit), place_, {place_, place_}});
    }
  }
  void set(AttributeId id, std::vector<double> numbers) { add({Setting{id, std::move(numbers)}}); }

  void addCourseSettings() {
    set(AttributeId::Movement, packed(Movement::Verlet));
    set(AttributeId::Time, {1.0 / kCourseFrameRate});
    set(AttributeId::Substeps, {kCourseSubsteps});
    set(AttributeId::Gravity, {0, -9.8, 0});
    set(AttributeId::Limit, {0.1});
    set(AttributeId::Drag, {0});
  }

  void addSheet(JsonSection json) {
    using namespace values;
    place_ = json.placeOf("num_width_points");
    const glm::dvec2 extent{json.number(positive("width", "", 0, 0)),
                            json.number(positive("height", "", 0, 0))};
    const glm::dvec2 size{json.number(whole("num_width_points", 1, kMaxParticles, 0)),
                          json.number(whole("num_height_points", 1, kMaxParticles, 0))};
    set(AttributeId::Dimensions, packed(extent));
    set(AttributeId::Size, packed(size));

    if (json.number(whole("orientation", 0, 1, 0)) == 0) {
      set(AttributeId::Base, {0, 1, 0});
      clothCentre_ = {extent.x / 2, 1, extent.y / 2};
    } else {
      set(AttributeId::Direction, {1, 0, 0, 0, 1, 0});
      set(AttributeId::Jitter, {0.001});
      clothCentre_ = {extent / 2.0, 0};
    }

    place_ = json.placeOf("density");
    set(AttributeId::Mass,
        {extent.x * extent.y * json.number(positive("density", "", 0, 0)) / (size.x * size.y)});
    const double ks = json.number(nonNegative("ks", "", 0, 0));
    set(AttributeId::Near, {json.flag("enable_structural") ? ks : 0, 0});
    set(AttributeId::Cross, {json.flag("enable_shearing") ? ks : 0, 0});
    set(AttributeId::Far, {json.flag("enable_bending") ? 0.2 * ks : 0, 0});

    const double percentLost = json.number({.name = "damping", .min = 0, .max = 99.999});
    set(AttributeId::Viscosity, {-kCourseFrameRate * kCourseSubsteps * std::log(1 - percentLost / 100)});
    place_ = json.placeOf("thickness");
    set(AttributeId::Thickness, {2 * json.number(nonNegative("thickness", "", 0, 0))});
    set(AttributeId::SelfCollision, {1});

    place_ = json.placeOf("pinned");
    if (const Json* pins = json.find("pinned")) addPins(*pins, size);
    json.warnOfUnknownKeys();
  }

  void addPins(const Json& pins, glm::dvec2 size) {
    for (const Json& pin : pins) {
      const bool isPair = pins.is_array() && isListOfNumbers(pin, 2);
      const glm::dvec2 at = isPair ? unpacked<glm::dvec2>(pin.get<std::vector<double>>()) : glm::dvec2(0);
      if (!isPair || at != glm::floor(at)) {
        diagnostics_.error(place_, "cloth: pinned must be a list of [u, v] pairs of whole numbers");
        return;
      }
      if (at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y) {
        diagnostics_.warning(place_, fmt::format("the pin [{}, {}] is outside the {}x{} grid, and is skipped",
                                                 at.x, at.y, size.x, size.y));
      } else {
        add({ParticleEdit{Stuck{Selection::only(static_cast<int>(at.x), static_cast<int>(at.y))}}});
      }
    }
  }

  /// The course has one of each kind; students' scenes often have a list.
  void addObstacles(JsonSection& top, std::string_view kind) {
    const Json* found = top.find(kind);
    if (!found) return;
    const std::string_view text = top.textFrom(kind);
    place_ = text.data();
    const auto addOne = [&](const Json& object) {
      if (object.is_object()) {
        addObstacle({object, std::string(kind), text, diagnostics_}, kind == "sphere");
      } else {
        diagnostics_.error(place_, fmt::format("{} must be an object", kind));
      }
    };
    if (found->is_array()) {
      std::for_each(found->begin(), found->end(), addOne);
    } else {
      addOne(*found);
    }
  }

  void addObstacle(JsonSection json, bool isSphere) {
    Obstacle obstacle;
    if (isSphere) {
      obstacle.shape = Sphere{json.vector("origin"), json.number(values::positive("radius", "", 0, 0))};
    } else {
      Plane plane{json.vector("point"), json.vector("normal")};
      // The course's planes have two sides, and ours are solid behind the normal.
      if (glm::dot(clothCentre_ - plane.point, plane.normal) < 0) plane.normal = 0.0 - plane.normal;
      obstacle.shape = plane;
    }
    obstacle.friction = json.number(values::nonNegative("friction", "", 0, 0));
    add({obstacle});
    json.warnOfUnknownKeys();
  }

  SceneBuilder& builder_;
  Diagnostics& diagnostics_;
  const char* place_ = nullptr;  ///< of the key that the next lines come from
  glm::dvec3 clothCentre_{0};
};

}  // namespace

void translateCs184(std::string_view json, SceneBuilder& builder, Diagnostics& diagnostics) {
  Cs184Translator(builder, diagnostics).translate(parseJson(json, diagnostics), json);
  diagnostics.throwErrors();
}

}  // namespace cloth
