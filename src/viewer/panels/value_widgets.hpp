// Controls for the numbers of any row of the attribute table.
#pragma once

#include "scene/attributes.hpp"

namespace cloth::ui {

/// Fills the rest of the row, and more rows if there are many numbers. Returns whether one was changed.
bool editNumbers(const Attribute& row, Setting& setting);

/// The same for any numbers, one for each of the first values.
bool editValues(std::span<const Value> values, std::span<double> numbers, std::string_view help);
bool editColour(std::span<double> numbers);
/// A whole row, with its name.
bool editVector(std::string_view name, std::string_view unit, glm::dvec3& vector, std::string_view help);

/// The row's name and each of its numbers with its unit, then its help.
std::string describeAttribute(const Attribute& row);

}  // namespace cloth::ui
