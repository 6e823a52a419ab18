// Shorthands for the Values in the tables of attributes and obstacles.
#pragma once

#include "scene/attributes.hpp"

namespace cloth::values {

using Text = std::string_view;

constexpr Value real(Text name, Text unit, double usual = 10) {
  return {name, Value::Kind::Real, unit, -Value::kHuge, Value::kHuge, -usual, usual};
}

/// A slider whose range starts above 0 is logarithmic.
constexpr Value nonNegative(Text name, Text unit, double usualMin, double usualMax) {
  return {name, Value::Kind::Real, unit, 0, Value::kHuge, usualMin, usualMax, usualMin > 0};
}

constexpr Value positive(Text name, Text unit, double usualMin, double usualMax) {
  return {name, Value::Kind::Real, unit, Value::kTiny, Value::kHuge, usualMin, usualMax, true};
}

constexpr Value fraction(Text name) { return {name, Value::Kind::Real, "", 0, 1, 0, 1}; }

constexpr Value whole(Text name, double min, double max, double usualMax) {
  return {name, Value::Kind::Integer, "", min, max, min, usualMax};
}

constexpr Value onOff() { return {"on|off", Value::Kind::Switch, "", 0, 1, 0, 1}; }

constexpr Value choice(std::span<const Text> names) {
  const auto last = static_cast<double>(names.size() - 1);
  return {"name", Value::Kind::Choice, "", 0, last, 0, last, false, names};
}

/// Any real numbers, one for each name.
inline std::vector<Value> reals(std::initializer_list<Text> names, Text unit, double usual = 10) {
  std::vector<Value> list;
  for (const Text name : names) list.push_back(real(name, unit, usual));
  return list;
}

inline std::vector<Value> joined(std::vector<Value> first, const std::vector<Value>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace cloth::values
