#pragma once

namespace cloth {

/// A visitor made of lambdas, for std::visit.
template <typename... Lambdas>
struct Cases : Lambdas... {
  using Lambdas::operator()...;
};
template <typename... Lambdas>
Cases(Lambdas...) -> Cases<Lambdas...>;

}  // namespace cloth
