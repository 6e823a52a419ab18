// Stands at the top of every shader. The layout is that of StageBlock in renderer.cpp.
layout(std140) uniform Stage {
  mat4 worldToClip;
  mat4 worldToShadow;  // into the unit cube, at one scale on all axes; z runs away from the light
  mat4 worldToGround;
  vec3 eye;
  float pixelsPerUnit;  // at a distance of 1
  vec3 toLight;
  float shadowTexel;
  vec3 toFill;  // a weak second light that goes with the camera
};

vec3 toLinear(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }

vec3 toDisplay(vec3 c) {
  // Highlights roll off instead of clipping, which would shift their hue.
  vec3 over = max(c - 0.75, 0.0);
  c = max(c - over + over / (1.0 + 4.0 * over), 0.0);
  return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

// 0 to 1 stands for a stretch of 0.1% to 100%, a third for each power of ten.
vec3 strainColour(float t) {
  vec3 c = mix(vec3(0.16, 0.20, 0.52), vec3(0.13, 0.62, 0.66), clamp(3.0 * t, 0.0, 1.0));
  c = mix(c, vec3(0.97, 0.84, 0.27), clamp(3.0 * t - 1.0, 0.0, 1.0));
  return mix(c, vec3(0.85, 0.15, 0.16), clamp(3.0 * t - 2.0, 0.0, 1.0));
}
