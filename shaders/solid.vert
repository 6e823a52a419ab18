layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;

uniform mat4 model;
uniform mat3 normalMatrix;

out vec3 position;
out vec3 normal;
out vec3 local;
#if defined(PAINTED)
layout(location = 2) in vec3 aTint;
layout(location = 3) in vec2 aUv;
out vec3 tint;
out vec2 uv;
#endif

void main() {
  local = aPosition;
#if defined(PAINTED)
  tint = aTint;
  uv = aUv;
#endif
  position = (model * vec4(aPosition, 1.0)).xyz;
  normal = normalMatrix * aNormal;
  gl_Position = worldToClip * vec4(position, 1.0);
}
