out vec4 colour;

uniform vec3 ink;

void main() {
#ifdef DOTS
  if (length(gl_PointCoord - 0.5) > 0.5) discard;
#endif
  colour = vec4(ink, 1.0);
}
