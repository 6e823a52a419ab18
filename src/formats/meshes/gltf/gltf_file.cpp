#include "formats/meshes/gltf/gltf_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <climits>

#include "cloth/error.hpp"
#include "core/binary_numbers.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

struct ComponentType {
  int code;
  std::size_t bytes;
  double unit;  ///< what stands for 1 if the accessor is normalized
  double (*value)(std::uint32_t bits);
};

template <typename Integer>
constexpr ComponentType integerType(int code) {
  return {code, sizeof(Integer), std::numeric_limits<Integer>::max(),
          [](std::uint32_t bits) -> double { return static_cast<Integer>(bits); }};
}

ComponentType componentTypeOf(int code) {
  constexpr std::array kTypes{integerType<std::int8_t>(5120),
                              integerType<std::uint8_t>(5121),
                              integerType<std::int16_t>(5122),
                              integerType<std::uint16_t>(5123),
                              integerType<std::uint32_t>(5125),
                              ComponentType{GltfFile::kFloat, 4, 1, [](std::uint32_t bits) -> double {
                                              return std::bit_cast<float>(bits);
                                            }}};
  const auto found = std::ranges::find(kTypes, code, &ComponentType::code);
  if (found == kTypes.end())
    throw InputError(fmt::format("an accessor has the unknown componentType {}", code));
  return *found;
}

std::size_t widthOfType(const std::string& type) {
  return type == "MAT4" ? 16 : type == "VEC4" ? 4 : type == "VEC3" ? 3 : type == "VEC2" ? 2 : 1;
}

std::string fromBase64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char character : text) {
    const std::size_t digit = kDigits.find(character);
    if (digit == std::string_view::npos) continue;
    bits = bits << 6U | static_cast<std::uint32_t>(digit);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

/// A URI writes a space as %20. A file that has the name as it is written comes first.
std::string fileNameOfUri(const std::string& uri, const std::filesystem::path& folder) {
  if (std::error_code unknown; exists(folder / pathFromUtf8(uri), unknown)) return uri;
  std::string name;
  for (const char *at = uri.data(), *end = at + uri.size(); at < end; ++at) {
    unsigned char byte = 0;
    const bool escaped =
        *at == '%' && end - at > 2 && std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3;
    name += escaped ? static_cast<char>(byte) : *at;
    if (escaped) at += 2;
  }
  return name;
}

/// Null unless the buffer or the image lies in a file of its own.
const std::string* sideFileOf(const Json& item) {
  const auto* uri = item.contains("uri") ? item["uri"].get_ptr<const std::string*>() : nullptr;
  return uri && !uri->starts_with("data:") ? uri : nullptr;
}

/// Copying or printing a tree takes a call for each level.
bool nestsTooDeeply(const Json& json, int levelsLeft = 256) {
  return json.is_structured() &&
         (levelsLeft == 0 || std::any_of(json.begin(), json.end(), [&](const Json& item) {
            return nestsTooDeeply(item, levelsLeft - 1);
          }));
}

}  // namespace

GltfFile::GltfFile(std::string_view bytes, std::filesystem::path folder) : folder_(std::move(folder)) {
  // A .glb has a header of 12 bytes, and each of its two chunks one of 8 that starts with its length.
  if (bytes.starts_with("glTF") && bytes.size() >= 20) {
    const std::size_t length = littleEndian(bytes, 12, 4);
    const std::size_t second = 20 + (length + 3) / 4 * 4;
    const bool hasSecond = second + 8 <= bytes.size();
    const std::size_t promised = hasSecond ? second + 8 + littleEndian(bytes, second, 4)
                                           : std::max<std::size_t>(20 + length, littleEndian(bytes, 8, 4));
    if (promised > bytes.size()) throw InputError("it is cut short: its header promises more than it holds");
    if (hasSecond) binaryChunk_ = bytes.substr(second + 8, promised - second - 8);
    bytes = bytes.substr(20, length);
  }
  try {
    json = Json::parse(bytes, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const auto line = std::ranges::count(bytes.substr(0, error.byte - 1), '\n') + 1;
    syntaxFault_ = fmt::format("line {}: {}", line, faultOfJson(error));
    // Assimp would accept a name in Latin-1, and then misread or crash on what has not been lowered.
    json = Json::parse(asValidUtf8(bytes), nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    syntaxFault_ = faultOfJson(error);
  }
  if (nestsTooDeeply(json)) throw InputError("its JSON is nested too deeply");
  const auto hasLostItsName = [](const Json& buffer) {
    const std::string* uri = sideFileOf(buffer);
    return uri != nullptr && uri->find("\uFFFD") != std::string::npos;
  };
  if (!json.is_object() || std::any_of(list("buffers").begin(), list("buffers").end(), hasLostItsName))
    json = Json::object();
  for (const char* name : {"buffers", "images"}) {
    for (std::size_t index = 0; index < list(name).size(); ++index) {
      Json& item = json[name][index];
      if (const std::string* uri = sideFileOf(item)) item["uri"] = fileNameOfUri(*uri, folder_);
    }
  }
}

bool GltfFile::isVersion2() const {
  const Json::json_pointer version("/asset/version");
  return json.contains(version) && json[version].is_string() &&
         json[version].get<std::string>().starts_with('2');
}

const Json& GltfFile::list(const char* name) const {
  static const Json none = Json::array();
  return json.contains(name) && json[name].is_array() ? json[name] : none;
}

std::size_t GltfFile::add(const char* name, Json item) {
  json[name].push_back(std::move(item));
  return json[name].size() - 1;
}

std::vector<std::filesystem::path> GltfFile::sideFiles() const {
  std::vector<std::filesystem::path> files;
  for (const char* name : {"buffers", "images"}) {
    for (const Json& item : list(name)) {
      if (const std::string* uri = sideFileOf(item)) files.push_back(folder_ / pathFromUtf8(*uri));
    }
  }
  return files;
}

std::string_view GltfFile::bytesOfBuffer(std::size_t index) {
  if (detached_.contains(index)) return detached_[index];
  const Json& buffer = item("buffers", index);
  if (!buffer.contains("uri")) return index == 0 ? binaryChunk_ : std::string_view();
  if (loaded_.contains(index)) return loaded_[index];
  const auto& uri = buffer["uri"].get_ref<const std::string&>();
  if (!sideFileOf(buffer))
    return loaded_[index] = fromBase64(std::string_view(uri).substr(uri.find(',') + 1));
  try {
    const std::filesystem::path file = folder_ / pathFromUtf8(uri);
    if (std::error_code unknown; !is_regular_file(file, unknown)) throw InputError("no such file");
    return loaded_[index] = readFile(file, INT_MAX);
  } catch (const InputError& cause) {
    throw InputError(fmt::format("its buffer '{}': {}", printable(uri), cause.what()));
  }
}

std::size_t GltfFile::countOf(const Json& accessor) const {
  return item("accessors", accessor).at("count").get<std::uint32_t>();
}

std::vector<double> GltfFile::readElements(const Json& where, int componentType, std::size_t count,
                                           std::size_t width) {
  const ComponentType type = componentTypeOf(componentType);
  const Json& view = item("bufferViews", where.at("bufferView"));
  const std::string_view buffer = bytesOfBuffer(view.at("buffer"));
  const std::size_t first = std::size_t{view.value("byteOffset", 0U)} + where.value("byteOffset", 0U);
  const std::size_t stride = std::max<std::size_t>(view.value("byteStride", 0U), width * type.bytes);
  if (count > 0 && first + (count - 1) * stride + width * type.bytes > buffer.size())
    throw InputError("it is cut short: an accessor runs past the end of its buffer");
  std::vector<double> numbers(count * width);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] =
        type.value(littleEndian(buffer, first + i / width * stride + i % width * type.bytes, type.bytes));
  return numbers;
}

std::vector<float> GltfFile::numbersOf(const Json& accessor) {
  const Json& source = item("accessors", accessor);
  const int type = source.at("componentType");
  const std::size_t width = widthOfType(source.at("type"));
  const std::size_t count = countOf(accessor);
  // With no view it is all zeros, and so its length is not held in check by the file's.
  const bool stored = source.contains("bufferView");
  if (!stored && count > 3 * kMaxObstacleTriangles)
    throw InputError("an accessor is longer than any mesh may be");
  std::vector<double> numbers =
      stored ? readElements(source, type, count, width) : std::vector<double>(count * width);
  if (source.contains("sparse")) {
    const Json& sparse = source["sparse"];
    const auto changed = sparse.at("count").get<std::uint32_t>();
    const std::vector<double> places =
        readElements(sparse.at("indices"), sparse["indices"].at("componentType"), changed, 1);
    const std::vector<double> values = readElements(sparse.at("values"), type, changed, width);
    for (std::size_t i = 0; i < changed; ++i) {
      if (!(places[i] >= 0 && places[i] < static_cast<double>(count)))
        throw InputError("a sparse accessor's index is out of range");
      std::copy_n(&values[i * width], width, &numbers[static_cast<std::size_t>(places[i]) * width]);
    }
  }
  if (source.value("normalized", false) && type != kFloat) {
    const double unit = componentTypeOf(type).unit;
    for (double& number : numbers) number = std::max(number / unit, -1.0);
  }
  return {numbers.begin(), numbers.end()};
}

std::size_t GltfFile::addNumbers(const std::vector<float>& numbers, const std::string& type) {
  const std::size_t length = numbers.size() * sizeof(float);
  const std::size_t buffer = add("buffers", {{"byteLength", length}});
  added_[buffer].assign(reinterpret_cast<const char*>(numbers.data()), length);
  const std::size_t view = add("bufferViews", {{"buffer", buffer}, {"byteLength", length}});
  return add("accessors", {{"bufferView", view},
                           {"componentType", kFloat},
                           {"type", type},
                           {"count", numbers.size() / widthOfType(type)}});
}

MemoryFiles GltfFile::detachBuffers() {
  MemoryFiles files;
  const auto detach = [&](std::size_t index, std::string_view bytes) {
    Json& buffer = json["buffers"][index];
    if (!buffer.is_object() || buffer.contains("uri")) return;
    buffer["byteLength"] = bytes.size();
    const std::string name = fmt::format("(buffer {})", index);
    buffer["uri"] = name;
    files[name] = detached_[index] = bytes;
  };
  for (const auto& [index, bytes] : added_) detach(index, bytes);
  if (!binaryChunk_.empty() && !list("buffers").empty()) detach(0, binaryChunk_);
  return files;
}

}  // namespace cloth
