// What the solvers carry from one step to the next. It is copied with the State, so it is part of every
// checkpoint; but only the solver that defines a type knows what is in it.
#pragma once

#include <any>
#include <concepts>
#include <cstddef>
#include <list>
#include <utility>

namespace cloth {

/// A plain value that can say how much memory it takes.
template <typename T>
concept Memory = std::semiregular<T> && requires(const T& memory) {
  { memory.bytes() } -> std::convertible_to<std::size_t>;
};

/// At most one value of each type. A reference to one lasts until the whole is assigned to.
class SolverMemory {
 public:
  /// Null if there is none.
  template <Memory T>
  const T* find() const {
    for (const Entry& entry : entries_) {
      if (const T* memory = std::any_cast<T>(&entry.value)) return memory;
    }
    return nullptr;
  }

  /// Starts as T{}.
  template <Memory T>
  T& get() {
    for (Entry& entry : entries_) {
      if (T* memory = std::any_cast<T>(&entry.value)) return *memory;
    }
    const auto bytes = [](const std::any& value) -> std::size_t {
      return std::any_cast<const T&>(value).bytes();
    };
    entries_.push_back({T{}, bytes});
    return std::any_cast<T&>(entries_.back().value);
  }

  std::size_t bytes() const {
    std::size_t total = 0;
    for (const Entry& entry : entries_) total += sizeof(Entry) + entry.bytes(entry.value);
    return total;
  }

 private:
  struct Entry {
    std::any value;
    std::size_t (*bytes)(const std::any&);
  };
  std::list<Entry> entries_;
};

}  // namespace cloth
