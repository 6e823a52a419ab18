// A studio's paper sweep, with a pool of light behind the subject.
in vec2 at;
out vec4 colour;

void main() {
  vec2 off = (at - vec2(0.46, 0.52)) * vec2(1.15, 1.0);
  vec3 paper = mix(vec3(0.875, 0.865, 0.855), vec3(0.815, 0.835, 0.865), smoothstep(0.1, 0.9, at.y));
  colour = vec4(paper * (1.04 - 0.36 * dot(off, off)), 1.0);
}
