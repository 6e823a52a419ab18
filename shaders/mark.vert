// Dots and lines of one colour.
layout(location = 0) in vec3 aPosition;

uniform mat4 model;
uniform float size;  // a dot's width, and how far a mark is drawn in front of the surface it lies on

void main() {
  vec3 p = (model * vec4(aPosition, 1.0)).xyz;
  gl_Position = worldToClip * vec4(p + size * normalize(eye - p), 1.0);
  gl_PointSize = clamp(size * pixelsPerUnit / gl_Position.w, 2.0, 24.0);
}
