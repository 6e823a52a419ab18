// Stands before each fragment shader: soft shadows, and light from the sky.
uniform sampler2D shadowDepth;
uniform sampler2DShadow shadowTest;
uniform sampler2D groundShade;

const float kLightSize = 0.055;       // the tangent of its angular radius
const float kWidestPenumbra = 0.022;  // in the shadow map's units
const int kSearchTaps = 8;
const int kFilterTaps = 20;
const mat2 kGoldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

// The share of the light that reaches p, with shadows that soften away from what casts them (percentage-closer
// soft shadows, Fernando 2005). Both sides of a sheet get the same answer. `lift` clears the facets of a mesh.
float lightShare(vec3 p, vec3 normal, float lift) {
  normal = dot(normal, toLight) < 0.0 ? -normal : normal;
  vec3 m = normalize(mat3(worldToShadow) * normal);
  vec3 at = (worldToShadow * vec4(p + normal * lift * (1.0 + m.z), 1.0)).xyz + 2.0 * shadowTexel * m;
  // Taps follow the surface's own plane, and a little more, so that it does not shade itself.
  vec2 slope = m.xy / max(-m.z, 0.2);
  float margin = 0.2 + 0.25 * length(slope);

  float angle = 6.2832 * fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.00583715))));
  vec2 spoke = vec2(cos(angle), sin(angle));
  vec2 blockers = vec2(0.0);  // their summed distance, and their number
  for (int i = 0; i < kSearchTaps; ++i) {
    float r = kWidestPenumbra * float(i) / float(kSearchTaps - 1);
    spoke = kGoldenTurn * spoke;
    float depth = textureLod(shadowDepth, at.xy + r * spoke, 0.0).r;
    float gap = at.z + r * (dot(slope, spoke) - margin) - depth;
    if (gap > 0.0 && depth < 1.0) blockers += vec2(max(at.z - depth, 0.0), 1.0);
  }
  if (blockers.y == 0.0) return 1.0;

  float radius = clamp(kLightSize * blockers.x / blockers.y, 2.5 * shadowTexel, kWidestPenumbra);
  // A count that depends on the pixel lets a software renderer skip the loop too.
  int taps = kFilterTaps * int(min(blockers.y, 1.0));
  float lit = 0.0;
  for (int i = 0; i < taps; ++i) {
    float r = radius * sqrt((float(i) + 0.5) / float(kFilterTaps));
    spoke = kGoldenTurn * spoke;
    float depth = min(at.z + r * (dot(slope, spoke) - margin), 1.0);
    lit += textureLod(shadowTest, vec3(at.xy + r * spoke, depth), 0.0);
  }
  return lit / float(kFilterTaps);
}

// About 1 on average; brighter from above and from the camera's side, so that what is in shadow keeps its form.
vec3 ambientLight(vec3 normal) {
  vec3 sky = mix(vec3(0.50, 0.47, 0.45), vec3(0.92, 0.97, 1.08), 0.5 + 0.5 * normal.y);
  return sky + 0.75 * max(dot(normal, toFill), 0.0);
}

const vec3 kKeyLight = vec3(1.12, 1.08, 1.02);
