#pragma once

#include "formats/json/json_text.hpp"
#include "scene/attributes.hpp"

namespace cloth {

/// One JSON object. A value that is missing or wrong is reported, and a harmless one stands in for it.
class JsonSection {
 public:
  /// `text` runs from the object's key to the end of the file.
  JsonSection(const Json& object, std::string name, std::string_view text, Diagnostics& diagnostics)
      : object_(object), name_(std::move(name)), text_(text), diagnostics_(diagnostics) {}

  /// The parser keeps no places, so a key's is where its name next appears.
  std::string_view textFrom(std::string_view key) const;
  const char* placeOf(std::string_view key) const { return textFrom(key).data(); }

  /// Null if the key is absent, which is no error.
  const Json* find(std::string_view key);
  /// The key is the value's name.
  double number(const Value& value);
  bool flag(std::string_view key);
  glm::dvec3 vector(std::string_view key);

  /// Of those that nothing above has asked for.
  void warnOfUnknownKeys() const;

 private:
  const Json* require(std::string_view key, std::string_view expected, bool (*fits)(const Json&));

  const Json& object_;
  std::string name_;
  std::string_view text_;
  Diagnostics& diagnostics_;
  std::vector<std::string_view> known_;
};

}  // namespace cloth
