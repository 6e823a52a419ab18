#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <mutex>

namespace cloth {

/// A constant that is worked out when it is first read, on whichever thread that is. Copies share it.
template <typename Value>
class Lazy {
 public:
  Lazy(Value value = {}) { shared_->value = std::move(value); }
  template <std::invocable Derive>
  Lazy(Derive derive) {
    shared_->derive = std::move(derive);
  }

  const Value& operator*() const {
    std::call_once(shared_->once, [this] {
      if (shared_->derive) shared_->value = shared_->derive();
      shared_->derive = nullptr;
    });
    return shared_->value;
  }
  const Value* operator->() const { return &**this; }

 private:
  struct Shared {
    std::once_flag once;
    std::function<Value()> derive;
    Value value;
  };

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace cloth
