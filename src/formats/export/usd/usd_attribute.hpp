// The text of a .usda.
#pragma once

#include <fmt/format.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "formats/export/spool.hpp"

namespace cloth {

inline std::string usdValue(std::uint32_t number) { return std::to_string(number); }
inline std::string usdValue(glm::vec2 v) { return fmt::format("({},{})", v.x, v.y); }
inline std::string usdValue(glm::vec3 v) { return fmt::format("({},{},{})", v.x, v.y, v.z); }

template <typename Value>
std::string usdArray(const std::vector<Value>& values) {
  std::string text = "[";
  for (const Value& value : values) text.append(text.size() > 1 ? "," : "").append(usdValue(value));
  return text + ']';
}

/// An attribute's values over time. The file lists them together, so they wait in a spool.
class UsdAttribute {
 public:
  /// `declaration` is such as "point3f[] points".
  explicit UsdAttribute(std::string declaration, std::string interpolation = {})
      : declaration_(std::move(declaration)), interpolation_(std::move(interpolation)) {}

  /// Keeps every value, for readers that count an animation's frames by its points.
  void append(Spool& spool, double timeCode, std::string_view value);
  /// Of a run of equal values, only the first and the last are kept.
  void set(Spool& spool, double timeCode, std::string value);
  /// Its first value is also its default, which is all that is written of one that never changes.
  void write(OutputFile& file, Spool& spool) const;

 private:
  struct TimeSample {
    double timeCode;
    Spool::Block value;
  };

  std::string declaration_;
  std::string interpolation_;
  std::string latest_;
  std::vector<TimeSample> samples_;
};

}  // namespace cloth
