// Fills the viewport with one triangle.
out vec2 at;  // 0 to 1 across it

void main() {
  at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(2.0 * at - 1.0, 0.0, 1.0);
}
