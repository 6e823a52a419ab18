// Controls for the numbers of any row of the attribute table.
#pragma once

#include "scene/attributes.hpp"

namespace cloth::ui {

/// Fills the rest of the row, and more rows if there are many numbers. Returns whether one was changed.
bool editNumbers(const Attribute& row, Setting& setting);

/// The row's name and each of its numbers with its unit, then its help.
std::string describeAttribute(const Attribute& row);

}  // namespace cloth::ui
