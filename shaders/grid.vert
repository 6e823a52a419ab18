// The ground's grid, and after it the axes through the origin: two vertices a line, with no buffer.
uniform vec3 middle;  // a crossing of the grid, below what the camera looks at
uniform float cell;
uniform float reach;  // in cells, each way
uniform vec3 ink;

out vec3 position;
out vec4 paint;

void main() {
  int across = 2 * int(reach) + 1;
  int line = gl_VertexID / 2;
  float end = float(2 * (gl_VertexID & 1) - 1) * reach * cell;
  if (line < 2 * across) {
    float offset = (float(line % across) - reach) * cell;
    position = middle + (line < across ? vec3(offset, 0.0, end) : vec3(end, 0.0, offset));
    float number = round((line < across ? position.x : position.z) / cell);
    paint = vec4(ink, mod(number, 10.0) == 0.0 ? 0.4 : 0.16);
  } else if (line == 2 * across) {
    position = vec3(middle.x + end, middle.y, 0.0);
    paint = vec4(0.86, 0.25, 0.25, 0.9);
  } else if (line == 2 * across + 1) {
    position = vec3(0.0, middle.y, middle.z + end);
    paint = vec4(0.2, 0.42, 0.9, 0.9);
  } else {
    position = vec3(0.0, middle.y + max(end, 0.0), 0.0);
    paint = vec4(0.25, 0.66, 0.3, 0.6);
  }
  gl_Position = worldToClip * vec4(position, 1.0);
}
