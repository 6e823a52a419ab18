// The rows. A new attribute is an AttributeId, a row here, and the code that uses its field.
#include <cassert>

#include "scene/attributes/access.hpp"
#include "scene/attributes/value_kinds.hpp"
#include "scene/scene_limits.hpp"

namespace cloth::table {
namespace {

using namespace values;
using access::fields;
using access::shorthand;
using Id = AttributeId;

// Each in the order of its enum.
constexpr std::array<Text, 7> kFabrics{"silk", "cotton", "knit", "tissue", "wool", "denim", "canvas"};
constexpr std::array<Text, 8> kMovements{"null", "euler",  "midpoint", "runga-kutta",
                                         "rk45", "verlet", "implicit", "fast"};
constexpr std::array<Text, 5> kShadings{"phong", "diffuse", "fabric", "normals", "strain"};
constexpr std::array<Text, 3> kOutlines{"none", "disc", "image"};
constexpr std::array<Text, 2> kRests{"shape", "flat"};

constexpr bool kClassic = true;
constexpr bool kOurs = false;
/// Larger whole numbers do not survive as doubles.
constexpr double kMaxSeed = 9'007'199'254'740'991;

/// Rows take their scope, their group and what they invalidate from the section that they stand in.
class Builder {
 public:
  void section(Scope scope, Group group, Invalidates invalidates) {
    next_ = {.name = "", .scope = scope, .group = group, .invalidates = invalidates};
  }

  void row(Id id, Text label, bool classic, std::vector<Value> list, access::Access how, Text help,
           Syntax syntax = Syntax::Plain) {
    assert(static_cast<std::size_t>(id) == rows.size());
    Attribute& added = rows.emplace_back(next_);
    const std::size_t space = label.find(' ');
    added.id = id;
    added.name = label.substr(0, space);
    added.qualifier = space == Text::npos ? "" : label.substr(space + 1);
    added.syntax = syntax;
    added.classic = classic;
    added.values = std::move(list);
    added.help = help;
    added.parts = std::move(how.parts);
    added.firstOfPart = how.firstOfPart;
    added.read = how.read;
    added.write = how.write;
  }

  std::vector<Attribute> rows;

 private:
  Attribute next_;
};

std::vector<Value> rgba() { return {fraction("r"), fraction("g"), fraction("b"), fraction("a")}; }

// The members of the world `w` or the sheet `s` that a row's numbers go to, in order.
#define FIELDS(...) \
  fields([]([[maybe_unused]] auto& w, [[maybe_unused]] auto& s) { return std::tie(__VA_ARGS__); })

// clang-format off
void addGrid(Builder& t) {
  t.section(Scope::Sheet, Group::Fabric, Invalidates::Model);
  t.row(Id::Fabric, "Fabric", kOurs, {choice(kFabrics)}, access::fabric(),
        "Gives the sheet its density, stiffnesses, damping and colours. In a file, it also selects SI units.");

  t.section(Scope::Sheet, Group::Grid, Invalidates::Grid);
  t.row(Id::Size, "Size", kClassic, {whole("u", 1, kMaxParticles, 256), whole("v", 1, kMaxParticles, 256)},
        FIELDS(s.size), "Particles along each axis.");
  t.row(Id::Distance, "Distance", kClassic, {positive("d", "m", 0.001, 10)}, access::distance(),
        "Rest distance between neighbours. Replaces Dimensions.");
  t.row(Id::Dimensions, "Dimensions", kOurs, {positive("w", "m", 0.05, 100), positive("h", "m", 0.05, 100)},
        access::dimensions(), "Size of the whole sheet. Replaces Distance.");
  t.row(Id::Base, "Base", kClassic, reals({"x", "y", "z"}, "m"), FIELDS(s.base), "Position of particle (0, 0).");
  t.row(Id::Direction, "Direction", kClassic, reals({"ux", "uy", "uz", "vx", "vy", "vz"}, "", 1),
        FIELDS(s.axisU, s.axisV), "Axes of u and v: two of x, y, z, -x, -y, -z, or two vectors.", Syntax::Direction);
  t.row(Id::Outline, "Outline", kOurs, {choice(kOutlines)}, access::outline(),
        "Cuts the sheet to the ellipse that fits it, or to an image's opaque part.", Syntax::Outline);
  t.row(Id::Subdivide, "Subdivide", kOurs, {whole("n", 0, kMaxSubdivisions, 3)}, FIELDS(s.subdivisions),
        "Splits each face of a Shape in four, n times. The file's vertices keep their indices.");

  t.section(Scope::Sheet, Group::Grid, Invalidates::Start);
  t.row(Id::Velocity, "Velocity", kOurs, reals({"x", "y", "z"}, "m/s"), FIELDS(s.velocity), "Velocity at the start.");
  t.row(Id::Jitter, "Jitter", kOurs, {nonNegative("a", "m", 1e-5, 1)}, FIELDS(s.jitter),
        "Largest random offset along the normal at the start.");
}

void addMaterial(Builder& t) {
  const Value stretch = nonNegative("k", "N/m", 1, 1e5);
  const Value bend = nonNegative("b", "N·m", 1e-8, 0.1);
  t.section(Scope::Sheet, Group::Fabric, Invalidates::Model);
  t.row(Id::Mass, "Mass", kClassic, {positive("m", "kg", 1e-6, 100)}, access::mass(),
        "Mass of each particle. Replaces Density.");
  t.row(Id::Density, "Density", kOurs, {positive("s", "kg/m²", 0.001, 10)}, access::density(),
        "Mass per area; a particle weighs its share. Replaces Mass.");
  t.row(Id::Stretch, "Stretch", kOurs, {stretch}, shorthand({Id::StretchU, Id::StretchV}),
        "Stiffness as a tensile test measures it, at any resolution. Replaces Near.");
  t.row(Id::StretchU, "Stretch u", kOurs, {stretch}, access::stretch(0), "Stretch along u alone.");
  t.row(Id::StretchV, "Stretch v", kOurs, {stretch}, access::stretch(1), "Stretch along v alone.");
  t.row(Id::Shear, "Shear", kOurs, {nonNegative("g", "N/m", 0.1, 1e4)}, access::shear(),
        "Stiffness of the angle between the yarns. Replaces Cross.");
  t.row(Id::Bend, "Bend", kOurs, {bend}, shorthand({Id::BendU, Id::BendV}),
        "Bending and twist stiffness about the rest shape.");
  t.row(Id::BendU, "Bend u", kOurs, {bend}, FIELDS(s.mechanics.bend[0]), "Bend along u alone.");
  t.row(Id::BendV, "Bend v", kOurs, {bend}, FIELDS(s.mechanics.bend[1]), "Bend along v alone.");
  t.row(Id::Damping, "Damping", kOurs, {nonNegative("t", "s", 1e-4, 1)}, FIELDS(s.mechanics.damping),
        "Internal damping of Stretch, Shear and Bend, as t times their stiffness. Never slows rigid motion.");
  t.row(Id::Limit, "Limit", kOurs, {nonNegative("f", "", 1e-3, 1)}, FIELDS(s.mechanics.limit),
        "The most that the sheet stretches, as a fraction; 0 is off.");
  t.row(Id::Breaking, "Breaking", kClassic, {nonNegative("d", "", 0, 5)}, FIELDS(s.mechanics.breaking),
        "A link tears when longer than d times its rest length; 0 is off. Up to 1, d is a length.");
  t.row(Id::Rest, "Rest", kOurs, {choice(kRests)}, FIELDS(s.mechanics.restsFlat),
        "Whether bending keeps the folds that a Shape was modelled with, or tries to undo them.");
  t.row(Id::Pressure, "Pressure", kOurs, {real("p", "Pa", 500)}, FIELDS(s.mechanics.pressure),
        "Pushes from the back of each triangle to its front; on a closed sheet, outwards.");

  t.section(Scope::Sheet, Group::Contact, Invalidates::Model);
  t.row(Id::Thickness, "Thickness", kOurs, {nonNegative("t", "m", 1e-4, 1)}, access::thickness(),
        "Sheets stay t apart, and t/2 from obstacles; auto is a fifth of the spacing.", Syntax::OrAuto);
}

void addSprings(Builder& t) {
  const Value ks = nonNegative("ks", "N/m", 0.1, 1e5);
  const Value kd = nonNegative("kd", "N·s/m", 0.001, 1000);
  const std::vector<Id> all{Id::NearU, Id::NearV, Id::FarU, Id::FarV, Id::CrossRising, Id::CrossFalling};
  t.section(Scope::Sheet, Group::Springs, Invalidates::Model);
  t.row(Id::Near, "Near", kClassic, {ks, kd}, shorthand({Id::NearU, Id::NearV}),
        "Springs to the four neighbours. Replaces Stretch.");
  t.row(Id::NearU, "Near u", kOurs, {ks, kd}, access::nearSprings(0), "Near springs along u alone.");
  t.row(Id::NearV, "Near v", kOurs, {ks, kd}, access::nearSprings(1), "Near springs along v alone.");
  t.row(Id::Far, "Far", kClassic, {ks, kd}, shorthand({Id::FarU, Id::FarV}), "Springs that skip one particle.");
  t.row(Id::FarU, "Far u", kOurs, {ks, kd}, FIELDS(s.mechanics.farSprings[0]), "Far springs along u alone.");
  t.row(Id::FarV, "Far v", kOurs, {ks, kd}, FIELDS(s.mechanics.farSprings[1]), "Far springs along v alone.");
  t.row(Id::Cross, "Cross", kClassic, {ks, kd}, shorthand({Id::CrossRising, Id::CrossFalling}),
        "Diagonal springs. Replaces Shear.");
  t.row(Id::CrossRising, "Cross rising", kOurs, {ks, kd}, access::crossSprings(0),
        "The diagonals from (u, v) to (u+1, v+1) alone.");
  t.row(Id::CrossFalling, "Cross falling", kOurs, {ks, kd}, access::crossSprings(1), "The other diagonals alone.");
  t.row(Id::Ks, "KS", kClassic, {ks}, shorthand(all), "Sets the stiffness of all three kinds of spring.");
  t.row(Id::Kd, "KD", kClassic, {kd}, shorthand(all, 1), "Sets the damping of all three kinds of spring.");
  t.row(Id::SpringsNear, "Springs near", kOurs, {onOff()}, FIELDS(s.mechanics.nearOn),
        "Switches the near springs, and keeps their constants.");
  t.row(Id::SpringsFar, "Springs far", kOurs, {onOff()}, FIELDS(s.mechanics.farOn),
        "Switches the far springs, and keeps their constants.");
  t.row(Id::SpringsCross, "Springs cross", kOurs, {onOff()}, FIELDS(s.mechanics.crossOn),
        "Switches the cross springs, and keeps their constants.");
}

void addAppearance(Builder& t) {
  t.section(Scope::Sheet, Group::Look, Invalidates::Picture);
  t.row(Id::ColorFront, "Color front", kClassic, rgba(), FIELDS(s.appearance.front), "Colour of the front.", Syntax::Color);
  t.row(Id::ColorBack, "Color back", kClassic, rgba(), FIELDS(s.appearance.back), "Colour of the back.", Syntax::Color);
  t.row(Id::Texture, "Texture", kOurs, {}, access::texture(),
        "A PNG or JPEG with its top left at particle (0, 0), or placed by a Shape's UVs. It shows through to the back, mirrored.", Syntax::Image);
  t.row(Id::TextureFront, "Texture front", kOurs, {}, access::frontTexture(), "A texture for the front alone.", Syntax::Image);
  t.row(Id::TextureBack, "Texture back", kOurs, {}, access::backTexture(),
        "A texture for the back, which reads correctly from behind.", Syntax::Image);
  t.row(Id::Stripes, "Stripes", kOurs, {whole("n", 0, 100'000, 32), fraction("r"), fraction("g"), fraction("b")},
        FIELDS(s.appearance.stripes, s.appearance.stripeColor),
        "Stripes of a second colour: horizontal on the front, vertical on the back.", Syntax::Stripes);
  t.row(Id::Material, "Material", kOurs,
        {nonNegative("ambient", "", 0, 1), nonNegative("diffuse", "", 0, 1), nonNegative("specular", "", 0, 1),
         nonNegative("shininess", "", 1, 256)},
        FIELDS(s.appearance.material.ambient, s.appearance.material.diffuse, s.appearance.material.specular,
               s.appearance.material.shininess),
        "The terms of Blinn-Phong lighting.");
}

void addMovement(Builder& t) {
  t.section(Scope::World, Group::Movement, Invalidates::Model);
  t.row(Id::Movement, "Movement", kClassic, {choice(kMovements)}, FIELDS(w.movement), "The integrator.");
  t.row(Id::Adaptive, "Adaptive", kClassic, {onOff()}, FIELDS(w.adaptive),
        "Splits each step until its error is within Tolerance.");
  t.row(Id::Time, "Time", kClassic, {positive("dt", "s", 1e-4, 0.2)}, FIELDS(w.timeStep),
        "Simulated time per step. One step is one frame of every export.");
  t.section(Scope::World, Group::Movement, Invalidates::Picture);
  t.row(Id::Step, "Step", kClassic, {nonNegative("ms", "ms", 0, 200)}, access::step(),
        "Wall-clock time between steps in the viewer; 0 is flat out, auto is real time.", Syntax::OrAuto);
  t.section(Scope::World, Group::Movement, Invalidates::Model);
  t.row(Id::Substeps, "Substeps", kOurs, {whole("n", 1, kMaxSubsteps, 128)}, access::substeps(),
        "Equal parts of a step. With auto, verlet and fast choose, and the others take 1.", Syntax::OrAuto);
  t.row(Id::Tolerance, "Tolerance", kOurs, {positive("e", "", 1e-6, 0.1)}, FIELDS(w.tolerance),
        "Error that Adaptive and rk45 allow per step, as a fraction of the spacing.");
  t.section(Scope::World, Group::Movement, Invalidates::Picture);
  t.row(Id::Frames, "Frames", kOurs, {whole("n", 0, 2e9, 3000)}, FIELDS(w.frames),
        "The length of sim run and sim render when none is given.");
  t.section(Scope::World, Group::Movement, Invalidates::Model);
  t.row(Id::Seed, "Seed", kOurs, {whole("n", 0, kMaxSeed, 100)}, FIELDS(w.seed), "The seed of all randomness.");
}

void addForces(Builder& t) {
  t.section(Scope::World, Group::Forces, Invalidates::Model);
  t.row(Id::Gravity, "G", kClassic, reals({"x", "y", "z"}, "m/s²", 40), FIELDS(w.gravity),
        "Gravity: one number for that much along -y, or a vector.", Syntax::Gravity);
  t.row(Id::Drag, "Drag", kClassic, {fraction("d")}, FIELDS(w.drag),
        "The fraction of its velocity along the normal that a particle loses in one step.");
  t.row(Id::Wind, "Wind", kClassic, joined(reals({"x", "y", "z"}, "", 1), {real("p", "", 50)}),
        FIELDS(w.windDirection, w.windPower),
        "Direction (not normalised) and power. Their product is a force, or with Air a velocity in m/s.");
  t.row(Id::Gust, "Gust", kOurs, {nonNegative("p", "", 0, 20), positive("size", "m", 0.05, 50)},
        FIELDS(w.gustPower, w.gustSize), "Smooth noise that adds to the wind: its power, and the size of its eddies.");
  t.row(Id::Air, "Air", kOurs, {nonNegative("rho", "kg/m³", 0, 5)}, FIELDS(w.air),
        "Density of the air. Above 0, aerodynamic forces act, and Wind is the air's velocity.");
  t.row(Id::Viscosity, "Viscosity", kOurs, {nonNegative("c", "1/s", 0, 10)}, FIELDS(w.viscosity),
        "Every particle feels -c m v.");
  t.row(Id::BlowAway, "BlowAway", kOurs, {nonNegative("p", "", 0, 100)}, FIELDS(w.blowAway),
        "All pins let go once the wind's power exceeds p; 0 is off.");

  t.section(Scope::World, Group::Contact, Invalidates::Model);
  t.row(Id::Friction, "Friction", kOurs, {nonNegative("mu", "", 0, 2)}, FIELDS(w.friction),
        "Coulomb friction of every contact.");
  t.row(Id::SelfCollision, "SelfCollision", kOurs, {onOff()}, FIELDS(w.selfCollision),
        "Collisions within and between sheets.");
}

void addView(Builder& t) {
  t.section(Scope::World, Group::Look, Invalidates::Picture);
  t.row(Id::Shading, "Shading", kOurs, {choice(kShadings)}, FIELDS(w.shading), "How the cloth is lit and coloured.");
  t.row(Id::Blending, "Blending", kClassic, {onOff()}, FIELDS(w.blending), "Alpha blending.");
  t.row(Id::ColorBackground, "Color background", kClassic, rgba(), access::background(),
        "Colour of the background; auto is a studio backdrop.", Syntax::Color);
  t.row(Id::Camera, "Camera", kOurs, reals({"ex", "ey", "ez", "tx", "ty", "tz"}, "m"), access::camera(),
        "Eye and target; auto frames the scene.", Syntax::OrAuto);
  t.row(Id::Light, "Light", kOurs, reals({"x", "y", "z"}, "", 1), access::light(), "Direction to the light.", Syntax::OrAuto);
}
// clang-format on

#undef FIELDS

std::vector<Attribute> allRows() {
  Builder builder;
  for (const auto add : {addGrid, addMaterial, addSprings, addAppearance, addMovement, addForces, addView}) {
    add(builder);
  }
  return std::move(builder.rows);
}

}  // namespace
}  // namespace cloth::table

std::span<const cloth::Attribute> cloth::attributes() {
  static const std::vector<Attribute> rows = table::allRows();
  return rows;
}
