#include "random_scenes.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/vec2.hpp>

#include "core/random.hpp"

namespace cloth::testing {
namespace {

/// Obstacles stay below this height, and sheets start above it.
constexpr double kTopOfObstacles = 0.6;

class SceneWriter {
 public:
  explicit SceneWriter(unsigned seed) : bits_(mixBits(seed)) {}

  std::string write() {
    world();
    // One that turns beside another could wind the cloth into the gap between them.
    const bool spins = chance(0.25);
    for (int count = spins ? 1 : whole(0, 3); count > 0; --count) obstacle(spins);
    if (chance(0.2)) thrownBall();
    for (int count = whole(1, 3); count > 0; --count) sheet();
    return text_;
  }

 private:
  double number(double low, double high) {
    bits_ = mixBits(bits_);
    return low + (high - low) * std::ldexp(static_cast<double>(bits_ >> 11U), -53);
  }
  int whole(int low, int high) { return static_cast<int>(number(low, high + 1)); }
  bool chance(double share) { return number(0, 1) < share; }
  glm::dvec3 vector(double size) { return glm::dvec3{number(-1, 1), number(-1, 1), number(-1, 1)} * size; }

  /// The compiler chooses the order of the arguments, so at most one of them may draw a number.
  template <typename... Values>
  void line(fmt::format_string<Values...> format, Values&&... values) {
    text_ += fmt::format(format, std::forward<Values>(values)...) + "\n";
  }
  static std::string words(glm::dvec3 v) { return fmt::format("{:.4f} {:.4f} {:.4f}", v.x, v.y, v.z); }

  void world() {
    line("Fabric cotton\nFloor 0\nSeed {}", whole(0, 999));
    line("Friction {:.2f}", chance(0.15) ? 0 : number(0.1, 1.2));
    if (chance(0.3)) line("Substeps {}", whole(4, 24));
    if (chance(0.15))
      line("Air 0");
    else if (chance(0.3)) {
      const glm::dvec3 direction = glm::normalize(vector(1));
      line("Wind {} {:.1f}", words(direction), number(1, 10));
      line("Gust {:.1f} 0.5", number(0, 4));
    }
  }

  void obstacle(bool spins) {
    const glm::dvec3 centre = glm::dvec3(0, 0.3, 0) + vector(0.3) * glm::dvec3(1, 0.1, 1);
    const glm::dvec3 half = glm::normalize(vector(1)) * 0.16;
    const double radius = number(0.005, 0.09);
    std::string shape;
    switch (whole(0, 3)) {
      case 0:
        shape = fmt::format("Sphere {} {:.4f}", words(centre), 2.5 * radius);
        break;
      case 1:
        shape = fmt::format("Box {} {}", words(centre), words(glm::abs(vector(0.26)) + 0.02));
        shape += " rotate " + words(vector(90));
        break;
      default:
        shape = fmt::format("{} {} {} {:.4f}", chance(0.5) ? "Capsule" : "Cylinder", words(centre - half),
                            words(centre + half), radius);
    }
    if (spins) shape += fmt::format(" spin 0 {:.2f} 0", number(-5, 5));
    line("{}", shape);
  }

  /// It flies above the other obstacles, and so meets only cloth that is free to give way.
  void thrownBall() {
    const double speed = number(2, 12);
    const double height = kTopOfObstacles + number(0.15, 0.4);
    line("Sphere {:.3f} {:.3f} 0.03 {:.3f} velocity {:.2f} 0 0", -0.8, height, number(0.02, 0.1), speed);
    mayPin_ = false;
  }

  void sheet() {
    constexpr std::array kFabrics{"silk", "cotton", "knit", "tissue", "wool", "denim", "canvas"};
    line("Cloth\nFabric {}", kFabrics[whole(0, kFabrics.size() - 1)]);
    const glm::ivec2 size{whole(8, 28), whole(8, 28)};
    const double spacing = number(0.3, 0.9) / std::max(size.x, size.y);
    const glm::dvec2 extent = glm::dvec2(size - 1) * spacing * glm::dvec2(1, number(0.7, 1.4));
    line("Size {} {}\nDimensions {:.4f} {:.4f}", size.x, size.y, extent.x, extent.y);

    const double turn = number(0, glm::two_pi<double>());
    const double tilt = chance(0.5) ? number(0, 0.3) : number(0, glm::half_pi<double>());
    const glm::dvec3 alongU(std::cos(turn), 0, std::sin(turn));
    const glm::dvec3 alongV(-alongU.z * std::cos(tilt), std::sin(tilt), alongU.x * std::cos(tilt));
    glm::dvec3 base = vector(0.1) - (alongU * extent.x + alongV * extent.y) / 2.0;
    base.y = ceiling_ + 2 * spacing;
    ceiling_ = base.y + alongV.y * extent.y + 2 * spacing;
    line("Direction {} {}\nBase {}", words(alongU), words(alongV), words(base));

    line("Jitter {:.5f}", number(0, 0.05) * spacing);
    if (chance(0.3)) line("Thickness {:.5f}", number(0.05, 0.5) * spacing);
    if (chance(0.4)) line("Velocity {}", words(vector(1) * glm::dvec3(1, 2, 1) - glm::dvec3(0, 2, 0)));
    if (chance(0.15))
      line("Limit {:.2f}", number(0.02, 0.2));
    else if (chance(0.2))
      line("Breaking {:.3f}", number(1.02, 1.3));
    if (chance(0.1))
      line("Outline disc");
    else if (mayPin_ && chance(0.35))
      line("{}", chance(0.5) ? "Stuck * -1" : "Stuck 0 -1\nStuck -1 -1");
    if (chance(0.1)) line("Punch {} {} 2", size.x / 2, size.y / 2);
    if (chance(0.1)) line("At 0.3 Cut {0}.5 -1 {0}.5 {1}", size.x / 2, size.y / 2);
  }

  std::uint64_t bits_;
  std::string text_;

  bool mayPin_ = true;
  double ceiling_ = kTopOfObstacles;  ///< of all that is written so far
};

}  // namespace

std::string randomContactScene(unsigned seed) { return SceneWriter(seed).write(); }

}  // namespace cloth::testing
