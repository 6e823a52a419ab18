#pragma once

#include <memory>

namespace cloth {

/// A shared constant that follows from the other members of what holds it, and so is left out of comparisons.
template <typename Value>
struct Derived : std::shared_ptr<const Value> {
  using std::shared_ptr<const Value>::operator=;
  bool operator==(const Derived& /*other*/) const { return true; }
};

}  // namespace cloth
