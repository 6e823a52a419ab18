// Values to bytes and back, to the last bit. One function lists a type's fields for both directions:
//
//   void archive(Archive& archive) { archive(first, second); }
//
// The bytes are those of memory, so only the same release on the same kind of processor reads them.
#pragma once

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "cloth/error.hpp"
#include "core/field.hpp"

namespace cloth {

class Archive {
 public:
  /// For writing.
  Archive() = default;
  /// For reading. The bytes must outlive it.
  explicit Archive(std::string_view bytes) : unread_(bytes), isReading_(true) {}

  bool isReading() const { return isReading_; }
  std::string written() && { return std::move(written_); }

  /// Writes the values, or overwrites them with what it reads.
  template <typename... Values>
  void operator()(Values&... values) {
    (pass(values), ...);
  }

  /// Writes `value`, or ignores it. Returns what the archive holds.
  template <typename Value>
  Value exchange(Value value) {
    pass(value);
    return value;
  }

 private:
  void passBytes(void* bytes, std::size_t count) {
    if (count == 0) return;
    if (!isReading_) {
      written_.append(static_cast<const char*>(bytes), count);
      return;
    }
    if (count > unread_.size()) throw InputError("the saved simulation is cut short");
    std::memcpy(bytes, unread_.data(), count);
    unread_.remove_prefix(count);
  }

  template <typename Value>
  void pass(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      passBytes(&value, sizeof value);
    } else if constexpr (requires { value.archive(*this); }) {
      value.archive(*this);
    } else {
      passParts(value);
    }
  }

  /// A vector, a string or an array.
  template <typename List>
  void passParts(List& list) requires requires {
    list.data();
  }
  {
    if constexpr (requires { list.resize(0); }) list.resize(exchange(list.size()));
    if constexpr (std::is_trivially_copyable_v<typename List::value_type>) {
      passBytes(list.data(), list.size() * sizeof(typename List::value_type));
    } else {
      for (auto& item : list) pass(item);
    }
  }

  void passParts(Field3& field) {
    field.fit(exchange(field.size()));
    passBytes(field.component(0), sizeof(glm::vec3) * static_cast<std::size_t>(field.size()));
  }

  template <typename First, typename Second>
  void passParts(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }

  template <typename Key, typename Value>
  void passParts(std::map<Key, Value>& map) {
    const auto entries = exchange(std::vector<std::pair<Key, Value>>(map.begin(), map.end()));
    map = std::map<Key, Value>(entries.begin(), entries.end());
  }

  template <typename Value>
  void passParts(std::shared_ptr<const Value>& shared) {
    const bool exists = exchange(shared != nullptr);
    shared = exists ? std::make_shared<const Value>(exchange(shared ? *shared : Value{})) : nullptr;
  }

  template <typename... Kinds>
  void passParts(std::variant<Kinds...>& variant) {
    const std::size_t index = exchange(variant.index());
    if (isReading_) variant = std::array{std::variant<Kinds...>(Kinds{})...}.at(index);
    std::visit([this](auto& kind) { this->pass(kind); }, variant);
  }

  std::string written_;
  std::string_view unread_;
  bool isReading_ = false;
};

}  // namespace cloth
