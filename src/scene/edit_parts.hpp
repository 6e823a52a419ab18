// Ways to look inside an Edit.
#pragma once

#include <span>

#include "scene/attributes.hpp"

namespace cloth {

/// A visitor made of lambdas.
template <typename... Lambdas>
struct Cases : Lambdas... {
  using Lambdas::operator()...;
};
template <typename... Lambdas>
Cases(Lambdas...) -> Cases<Lambdas...>;

/// The `U V` of the line, or null for a Punch or a Cut.
template <typename Line>
auto* selectionOf(Line& line) {
  using Result = std::conditional_t<std::is_const_v<Line>, const Selection*, Selection*>;
  return std::visit(
      [](auto& kind) -> Result {
        if constexpr (requires { kind.particles; }) return &kind.particles;
        return nullptr;
      },
      line);
}

inline bool belongsToSheet(const Edit& edit) {
  const auto* setting = std::get_if<Setting>(&edit.change);
  return setting ? attribute(setting->attribute).scope == Scope::Sheet
                 : std::holds_alternative<ParticleEdit>(edit.change);
}

/// The edit's Setting if it is one of `id`, else null.
inline const Setting* settingIn(const Edit& edit, AttributeId id) {
  const auto* setting = std::get_if<Setting>(&edit.change);
  return setting && setting->attribute == id ? setting : nullptr;
}

/// The sheets that an edit is written to: one stands in for all if it belongs to the world.
template <typename AnyScene>
auto sheetsOf(AnyScene& scene, const Edit& edit) {
  const std::span all(scene.sheets);
  if (!belongsToSheet(edit)) return all.first(1);
  return edit.sheet == Edit::kEverySheet ? all : all.subspan(edit.sheet, 1);
}

}  // namespace cloth
