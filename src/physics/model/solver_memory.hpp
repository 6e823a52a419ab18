// What the solvers carry from one step to the next. It is copied with the State, so it is part of every
// checkpoint; but only the solver that defines a type knows what is in it.
#pragma once

#include <any>
#include <concepts>
#include <cstddef>
#include <list>
#include <typeinfo>

#include "core/archive.hpp"

namespace cloth {

/// A plain value that can say how much memory it takes, and that an Archive can hold.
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
    entries_.push_back({T{}, &kKindOf<T>});
    return std::any_cast<T&>(entries_.back().value);
  }

  std::size_t bytes() const {
    std::size_t total = 0;
    for (const Entry& entry : entries_) total += sizeof(Entry) + entry.kind->bytes(entry.value);
    return total;
  }

  void archive(Archive& archive);

 private:
  /// One for each type. They list themselves as the program starts, so an archive can name any of them.
  struct Kind {
    using Bytes = std::size_t (*)(const std::any&);
    using Pass = void (*)(std::any&, Archive&);
    Kind(const char* typeName, Bytes ownBytes, Pass ownArchive) noexcept;

    const char* name;
    Bytes bytes;
    Pass archive;
  };
  static std::vector<const Kind*>& kinds();

  template <typename T>
  static std::size_t bytesOf(const std::any& value) {
    return std::any_cast<const T&>(value).bytes();
  }
  template <typename T>
  static void archiveAs(std::any& value, Archive& archive) {
    archive(archive.isReading() ? value.emplace<T>() : std::any_cast<T&>(value));
  }
  template <typename T>
  static inline const Kind kKindOf{typeid(T).name(), bytesOf<T>, archiveAs<T>};

  struct Entry {
    std::any value;
    const Kind* kind = nullptr;
  };
  std::list<Entry> entries_;
};

}  // namespace cloth
