// An obstacle; with PLANE one that fades into the distance; with CATCHER only the shadow that falls on it.
// With PAINTED it has its file's colours, and with TEXTURED an image too.
in vec3 position;
in vec3 normal;
in vec3 local;
#if defined(PAINTED)
in vec3 tint;
in vec2 uv;
uniform sampler2D frontTexture;
#endif
out vec4 colour;

uniform vec3 paint;
uniform float gores;  // the contrast of the segments that show a round obstacle's spin

void main() {
  vec3 toEye = normalize(eye - position);
  vec3 n = normalize(gl_FrontFacing ? normal : -normal);
  float share = lightShare(position, n, 0.0);
  float facing = max(dot(n, toLight), 0.0);
  float fade = 1.0 - smoothstep(0.2, 1.0, length(local.xz));
  vec3 onGround = (worldToGround * vec4(position, 1.0)).xyz;
  float covered = abs(onGround.z) < 1e-3 ? textureLod(groundShade, onGround.xy, 0.0).r : 0.0;
#if defined(CATCHER)
  colour = vec4(0.10, 0.11, 0.15, (0.2 * (1.0 - share) * min(4.0 * facing, 1.0) + 0.45 * covered) * fade);
#elif defined(PLANE)
  vec3 light = 0.42 * ambientLight(n) * (1.0 - 0.9 * covered) + 0.52 * kKeyLight * facing * share * (1.0 - 0.5 * covered);
  colour = vec4(toDisplay(paint * light), fade);
#else
#if defined(TEXTURED)
  vec4 texel = texture(frontTexture, vec2(uv.x, 1.0 - uv.y));
  vec3 albedo = tint * toLinear(texel.rgb + 0.75 * (1.0 - texel.a));
#elif defined(PAINTED)
  vec3 albedo = tint * paint;
#else
  float segment = local.x * local.z * (local.x * local.x - local.z * local.z);
  vec3 albedo = paint * (1.0 - gores * clamp(segment / max(fwidth(segment), 1e-9) + 0.5, 0.0, 1.0));
#endif
  float highlight = 0.12 * pow(max(dot(n, normalize(toLight + toEye)), 1e-6), 40.0);
  colour = vec4(toDisplay(0.3 * albedo * ambientLight(n) + (0.75 * albedo + highlight) * kKeyLight * facing * share), 1.0);
#endif
}
