layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in float aDetail;  // the depth of a fold, or the strain

out vec3 position;
out vec3 normal;
out vec2 uv;
out float detail;

void main() {
  position = aPosition;
  normal = aNormal;
  uv = aUv;
  detail = aDetail;
  gl_Position = worldToClip * vec4(aPosition, 1.0);
}
