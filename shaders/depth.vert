layout(location = 0) in vec3 aPosition;

uniform mat4 model;

void main() { gl_Position = vec4(2.0 * (worldToShadow * model * vec4(aPosition, 1.0)).xyz - 1.0, 1.0); }
