in vec3 position;
in vec4 paint;
out vec4 colour;

uniform vec3 focus;
uniform float radius;  // at which it has faded out

void main() { colour = vec4(paint.rgb, paint.a * (1.0 - smoothstep(0.3, 1.0, distance(position, focus) / radius))); }
