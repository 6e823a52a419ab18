layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;

uniform mat4 model;
uniform mat3 normalMatrix;

out vec3 position;
out vec3 normal;
out vec3 local;

void main() {
  local = aPosition;
  position = (model * vec4(aPosition, 1.0)).xyz;
  normal = normalMatrix * aNormal;
  gl_Position = worldToClip * vec4(position, 1.0);
}
