// Red is what touches the ground, and green what hides the sky from farther up.
in float height;
out vec4 colour;

void main() { colour = vec4(step(-0.01, height) / (1.0 + vec2(1500.0, 14.0) * height * height), 0.0, 1.0); }
