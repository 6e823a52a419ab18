// Which attributes belong to one kind of sheet alone.
#pragma once

#include "scene/edits/checks.hpp"

namespace cloth {

bool appliesTo(const Attribute& row, SheetKind kind);

/// Says what to use instead. `Subdivide 0` is true of a grid too.
Fault faultOfAttribute(const Setting& setting, SheetKind kind);

}  // namespace cloth
