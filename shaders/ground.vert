layout(location = 0) in vec3 aPosition;

uniform mat4 model;

out float height;

void main() {
  vec3 at = (worldToGround * model * vec4(aPosition, 1.0)).xyz;
  height = at.z;
  gl_Position = vec4(2.0 * at.xy - 1.0, 0.0, 1.0);
}
