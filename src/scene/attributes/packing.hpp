// Typed fields to and from the flat list of numbers that a line gives.
#pragma once

#include <glm/vec4.hpp>
#include <tuple>
#include <type_traits>
#include <vector>

#include "scene/sheet.hpp"

namespace cloth {

/// Calls visit on each scalar of a number, an enum, a vector, a Spring, or a tuple of references to those.
template <typename Field, typename Visit>
void forEachScalar(Field&& field, Visit&& visit) {
  using Type = std::remove_cvref_t<Field>;
  if constexpr (std::is_scalar_v<Type>) {
    visit(field);
  } else if constexpr (std::is_same_v<Type, Spring>) {
    visit(field.stiffness);
    visit(field.damping);
  } else if constexpr (requires { Type::length(); }) {
    for (int i = 0; i < Type::length(); ++i) visit(field[i]);
  } else {
    std::apply([&](auto&... members) { (forEachScalar(members, visit), ...); }, field);
  }
}

template <typename Field>
std::vector<double> packed(const Field& field) {
  std::vector<double> numbers;
  forEachScalar(field, [&](auto scalar) { numbers.push_back(static_cast<double>(scalar)); });
  return numbers;
}

template <typename Field>
void unpack(const std::vector<double>& numbers, Field&& field) {
  std::size_t next = 0;
  forEachScalar(field, [&]<typename Scalar>(Scalar& scalar) {
    const double number = numbers.at(next++);
    if constexpr (std::is_floating_point_v<Scalar>) {
      scalar = number + 0.0;  // turns -0 into 0, which is how it prints
    } else {
      scalar = static_cast<Scalar>(static_cast<std::int64_t>(number));
    }
  });
}

template <typename Field>
Field unpacked(const std::vector<double>& numbers) {
  Field field{};
  unpack(numbers, field);
  return field;
}

}  // namespace cloth
