in vec2 at;
out vec4 colour;

void main() {
  const int kTaps = 24;
  vec2 spoke = vec2(1.0, 0.0);
  colour = vec4(0.0);
  for (int i = 0; i < kTaps; ++i) {
    // Most taps lie near the middle, which keeps a dark line where things touch.
    float share = float(i) / float(kTaps);
    spoke = kGoldenTurn * spoke;
    colour += textureLod(groundShade, at + 0.11 * share * share * spoke, 0.5 + 3.8 * share) / float(kTaps);
  }
}
