// The strain scale: a bar labelled 0.1%, 1%, 10% and 100%. Its four characters are drawn from strokes, so
// that pictures need no font.
in vec2 at;
out vec4 colour;

const vec2 kCard = vec2(300.0, 56.0);
const float kLeft = 30.0;
const float kLength = 240.0;

float stroke(vec2 p, vec2 a, vec2 b) {
  return distance(p, mix(a, b, clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
}
float zero(vec2 p) { return abs(stroke(p, vec2(0.0, -2.0), vec2(0.0, 2.0)) - 3.0); }
float one(vec2 p) {
  return min(stroke(p, vec2(1.0, -5.0), vec2(1.0, 5.0)), stroke(p, vec2(1.0, 5.0), vec2(-1.5, 3.2)));
}
float percent(vec2 p) {
  float rings = abs(min(distance(p, vec2(-3.0, 3.0)), distance(p, vec2(3.0, -3.0))) - 1.9);
  return min(rings, stroke(p, vec2(-3.5, -5.0), vec2(3.5, 5.0)));
}

// The distance to the label of 10 to the power (decade - 1) percent, which is centred on p = 0.
float label(vec2 p, int decade) {
  float last = decade == 0 ? 2.0 : 4.5 * float(decade) - 9.5;
  float d = percent(p - vec2(last + 10.5, 0.0));
  if (decade == 0) {
    d = min(d, min(one(p - vec2(last, 0.0)), zero(p - vec2(last - 11.0, 0.0))));
    return min(d, distance(p, vec2(last - 4.0, -4.7)) - 0.3);
  }
  for (int i = 1; i < decade; ++i) d = min(d, zero(p - vec2(last - 9.0 * float(i - 1), 0.0)));
  return min(d, one(p - vec2(last - 9.0 * float(decade - 1), 0.0)));
}

void main() {
  vec2 p = at * kCard;
  float pixel = fwidth(p.x);
  float t = (p.x - kLeft) / kLength;
  int decade = int(clamp(round(3.0 * t), 0.0, 3.0));
  vec2 tick = p - vec2(kLeft + kLength * float(decade) / 3.0, 16.0);
  float ink = min(label(tick, decade), stroke(tick, vec2(0.0, 11.0), vec2(0.0, 16.0)) + 0.2);

  vec3 c = mix(vec3(0.11, 0.12, 0.14), vec3(0.92), clamp((0.65 - ink) / pixel + 0.5, 0.0, 1.0));
  if (t >= 0.0 && t <= 1.0 && p.y > 32.0 && p.y < 46.0) c = strainColour(t);
  float corner = length(max(abs(p - 0.5 * kCard) - 0.5 * kCard + 8.0, 0.0)) - 8.0;
  colour = vec4(c, clamp(0.5 - corner / pixel, 0.0, 1.0));
}
