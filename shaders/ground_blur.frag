// A narrow, dark shade where things touch, within a wide and faint one.
in vec2 at;
out vec4 colour;

void main() {
  const int kTaps = 20;
  vec2 spoke = vec2(1.0, 0.0);
  float shade = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    spoke = kGoldenTurn * spoke;
    vec2 away = spoke * (float(i) + 0.5) / float(kTaps);
    shade += 0.85 * textureLod(groundShade, at + 0.025 * away, 1.3).r;
    shade += 0.75 * textureLod(groundShade, at + 0.14 * away, 3.6).g;
  }
  colour = vec4(min(shade / float(kTaps), 1.0));
}
