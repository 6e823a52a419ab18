#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace cloth {

/// An optional that keeps its value on the heap, so that a rare, large part does not swell what holds it.
template <typename Value>
class Boxed {
 public:
  Boxed() = default;
  Boxed(std::nullopt_t /*none*/) {}
  Boxed(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
  Boxed(const Boxed& other) : value_(other ? std::make_unique<Value>(*other) : nullptr) {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(Boxed other) noexcept {
    value_ = std::move(other.value_);
    return *this;
  }

  explicit operator bool() const { return value_ != nullptr; }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }
  bool operator==(const Boxed& other) const { return *this && other ? **this == *other : !*this && !other; }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace cloth
