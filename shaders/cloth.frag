// One of PHONG, DIFFUSE, FABRIC, NORMALS and STRAIN is defined; TEXTURED may be.
in vec3 position;
in vec3 normal;
in vec2 uv;
in float detail;
out vec4 colour;

uniform bool threads;  // lines, which have no winding to tell the side by
uniform float lift;
uniform vec4 frontColour;
uniform vec4 backColour;
uniform vec4 stripes;   // their colour, and their number
uniform vec4 material;  // ambient, diffuse, specular, shininess
uniform sampler2D frontTexture;
uniform sampler2D backTexture;
uniform bool backReadsFromBehind;

uniform sampler2D weave;  // brightness, and where undyed yarn shows
uniform vec2 weaveRepeats;
uniform vec4 finish;  // gloss, its tightness, sheen, translucency

vec4 surfaceColour(bool front) {
  vec4 base = front ? frontColour : backColour;
  vec2 bands = uv * (2.0 * stripes.w + 1.0);
  vec2 inside = 0.5 - abs(mod(bands - 0.5, 2.0) - 1.0);
  vec2 cover = clamp(inside / max(fwidth(bands), 1e-6) + 0.5, 0.0, 1.0);
  base.rgb = mix(base.rgb, stripes.rgb, (front ? cover.y : cover.x) * min(stripes.w, 1.0));
#ifdef TEXTURED
  vec4 onFront = texture(frontTexture, uv);
  vec4 onBack = texture(backTexture, vec2(backReadsFromBehind ? 1.0 - uv.x : uv.x, uv.y));
  vec4 image = front ? onFront : onBack;
  base.rgb = base.rgb * (1.0 - image.a) + image.rgb;
#endif
  return vec4(toLinear(base.rgb), base.a);
}

vec3 blinnPhong(vec3 albedo, vec3 n, vec3 toEye, float specular) {
  float facing = max(dot(n, toLight), 0.0);
  float highlight = specular * pow(max(dot(n, normalize(toLight + toEye)), 1e-6), material.w);
  vec3 direct = albedo * material.y * facing + highlight * min(4.0 * facing, 1.0);
  return albedo * material.x * ambientLight(n) + direct * kKeyLight * lightShare(position, n, lift);
}

vec3 fabric(vec3 dye, vec3 n, vec3 toEye, bool front) {
  vec2 yarn = texture(weave, uv * weaveRepeats).rg;
  vec3 albedo = mix(dye, vec3(0.62, 0.64, 0.66), yarn.g) * (2.0 * yarn.r);
  float open = 1.0 / (1.0 + 1.6 * max(front ? detail : -detail, 0.0));
  float share = lightShare(position, n, lift);
  float facing = dot(n, toLight);
  float grazing = 1.0 - clamp(dot(n, toEye), 0.0, 1.0);

  // Light that comes through has passed the dye twice.
  vec3 through = finish.w * max(-facing, 0.0) * (0.4 * albedo + albedo * sqrt(albedo));
  vec3 key = material.y * (albedo * max(facing, 0.0) * (1.0 - 0.45 * finish.x) + through);
  vec3 ambient = albedo * material.x * ambientLight(n) * (1.15 - 0.35 * finish.x);

  // Smooth filaments mirror the lamps in their own colour; loose fibres glow at the silhouette.
  vec3 lustre = mix(sqrt(albedo), vec3(1.0), 0.08) * (2.0 * yarn.r);
  float toKey = max(dot(n, normalize(toLight + toEye)), 1e-6);
  float toSecond = max(dot(n, normalize(toFill + toEye)), 1e-6);
  vec3 gloss = finish.x * (0.55 * lustre * pow(toKey, finish.y) + 0.35 * albedo * pow(toKey, 0.2 * finish.y));
  key += (gloss + 0.3 * material.z * pow(toKey, material.w)) * clamp(4.0 * facing, 0.0, 1.0);
  ambient += 0.3 * finish.x * lustre * pow(toSecond, finish.y);
  ambient += finish.z * lustre * grazing * grazing * grazing * (0.35 + 0.65 * share * max(facing + 0.3, 0.0));
  return ambient * open + key * kKeyLight * share * mix(1.0, open, 0.3);
}

void main() {
  vec3 toEye = normalize(eye - position);
  vec3 n = dot(normal, normal) > 1e-12 ? normalize(normal) : toEye;
  bool front = threads ? dot(n, toEye) >= 0.0 : gl_FrontFacing;
  vec3 seen = front ? n : -n;
  vec4 base = surfaceColour(front);
  // Frayed yarn shows its paler core.
  if (threads) base.rgb = mix(base.rgb, vec3(0.8), 0.12);

#if defined(NORMALS)
  colour = vec4(0.5 + 0.5 * seen, base.a);
#elif defined(STRAIN)
  float level = log2(max(detail, 1e-3) * 1e3) / log2(1e3);
  colour = vec4(strainColour(level) * (0.7 + 0.3 * abs(dot(seen, toEye))), base.a);
#elif defined(FABRIC)
  colour = vec4(toDisplay(fabric(base.rgb, seen, toEye, front)), base.a);
#elif defined(DIFFUSE)
  colour = vec4(toDisplay(blinnPhong(base.rgb, seen, toEye, 0.0)), base.a);
#else
  colour = vec4(toDisplay(blinnPhong(base.rgb, seen, toEye, material.z)), base.a);
#endif
}
