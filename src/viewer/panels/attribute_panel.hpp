#pragma once

#include "scene/attributes.hpp"
#include "viewer/app.hpp"

namespace cloth {

/// A control for each row of the attribute table.
class AttributePanel {
 public:
  explicit AttributePanel(App& app) : app_(app) {}

  void drawGroup(Group group, int sheet);
  /// The rows whose name holds the words, or failing that, whose help does.
  /// Returns whether there are any.
  bool drawMatches(std::string_view words, int sheet);
  void drawRow(const Attribute& row, int sheet);

 private:
  bool editRow(const Attribute& row, Setting& setting, int sheet);
  bool editImage(Setting& setting, int sheet);

  App& app_;
  bool eachDirection_ = false;
  /// A change that restarts the simulation waits here until its control is let go.
  std::optional<Setting> pending_;
};

}  // namespace cloth
