// A glTF file's JSON, and the numbers behind its accessors. Where the JSON has the wrong form, nlohmann's
// exceptions pass through; other faults throw InputError.
#pragma once

#include <map>

#include "formats/json/json_text.hpp"
#include "formats/meshes/assimp_reader.hpp"

namespace cloth {

class GltfFile {
 public:
  static constexpr int kFloat = 5126;

  /// `bytes`, of a .gltf or a .glb, must outlive it. If they hold no JSON object, `json` is an empty one.
  GltfFile(std::string_view bytes, std::filesystem::path folder);

  /// With its line; empty if the text is JSON.
  const std::string& syntaxFault() const { return syntaxFault_; }
  bool isVersion2() const;
  /// Empty if there is none of this name.
  const Json& list(const char* name) const;
  const Json& item(const char* name, const Json& index) const {
    return json.at(name).at(index.get<std::size_t>());
  }
  /// Returns the new item's index.
  std::size_t add(const char* name, Json item);
  /// Its buffers and images.
  std::vector<std::filesystem::path> sideFiles() const;

  std::size_t countOf(const Json& accessor) const;
  /// Every component of every element of the accessor with this index, whatever form it is stored in.
  std::vector<float> numbersOf(const Json& accessor);
  /// Adds an accessor of a `type` such as "VEC3", and returns its index.
  std::size_t addNumbers(const std::vector<float>& numbers, const std::string& type);

  /// Gives a name to each buffer that lies in memory, so that `json` is a .gltf with these side files.
  MemoryFiles detachBuffers();

  Json json;

 private:
  std::string_view bytesOfBuffer(std::size_t index);
  /// `where` is an accessor, or the indices or the values of a sparse one.
  std::vector<double> readElements(const Json& where, int componentType, std::size_t count,
                                   std::size_t width);

  std::filesystem::path folder_;
  std::string syntaxFault_;
  std::string_view binaryChunk_;
  std::map<std::size_t, std::string> loaded_;
  std::map<std::size_t, std::string> added_;
  std::map<std::size_t, std::string_view> detached_;
};

}  // namespace cloth
