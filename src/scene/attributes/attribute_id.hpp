#pragma once

namespace cloth {

// clang-format off
/// The rows of the attribute table, in its order. A qualified form such as `Near u` is a row of its own.
enum class AttributeId {
  Fabric, Size, Distance, Dimensions, Base, Direction, Outline, Subdivide, Velocity, Jitter,
  Mass, Density, Stretch, StretchU, StretchV, Shear, Bend, BendU, BendV, Damping, Limit, Breaking, Rest, Pressure, Thickness,
  Near, NearU, NearV, Far, FarU, FarV, Cross, CrossRising, CrossFalling, Ks, Kd,
  SpringsNear, SpringsFar, SpringsCross,
  ColorFront, ColorBack, Texture, TextureFront, TextureBack, Stripes, Material,
  Movement, Adaptive, Time, Step, Substeps, Tolerance, Frames, Seed,
  Gravity, Drag, Wind, Gust, Air, Viscosity, BlowAway, Friction, SelfCollision,
  Shading, Blending, ColorBackground, Camera, Light,
};
// clang-format on

}  // namespace cloth
