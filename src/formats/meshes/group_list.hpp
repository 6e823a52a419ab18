#pragma once

#include <map>

#include "geometry/polygon_mesh.hpp"

namespace cloth {

/// Gathers a mesh's groups as its file names them.
class GroupList {
 public:
  /// Adds to the group of that name, unless the name is empty.
  void add(const std::string& name, IndexRun faces, IndexRun vertices = {}) {
    if (name.empty()) return;
    const auto [entry, isNew] = numbers_.try_emplace(name, groups_.size());
    if (isNew) groups_.push_back({name});
    FaceGroup& group = groups_[entry->second];
    if (faces.first < faces.end) group.faces.push_back(faces);
    if (vertices.first < vertices.end) group.vertices.push_back(vertices);
  }
  std::vector<FaceGroup> take() { return std::move(groups_); }

 private:
  std::vector<FaceGroup> groups_;
  std::map<std::string, std::size_t> numbers_;
};

}  // namespace cloth
