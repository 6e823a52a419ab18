// The nearer something is to the ground, the more of the sky it hides.
in float height;
out vec4 colour;

void main() { colour = vec4(height < -0.01 ? 0.0 : 1.0 / (1.0 + 30.0 * height * height)); }
