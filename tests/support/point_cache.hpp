#pragma once

#include <array>
#include <cstring>
#include <glm/vec3.hpp>
#include <stdexcept>
#include <vector>

#include "scratch_folder.hpp"

namespace cloth {

/// The samples of a .pc2. Throws unless its header is right, and agrees with its length.
inline std::vector<std::vector<glm::vec3>> readPointCache(const std::filesystem::path& file) {
  const std::string bytes = contentsOf(file);
  const auto field = [&]<typename Type>(std::size_t offset, Type value) {
    std::memcpy(&value, &bytes.at(offset + sizeof value - 1) + 1 - sizeof value, sizeof value);
    return value;
  };
  const std::size_t points = field(16, 0);
  std::vector samples(field(28, 0), std::vector<glm::vec3>(points));
  if (!bytes.starts_with(std::string("POINTCACHE2") + '\0') || field(12, 0) != 1 || field(20, 0.F) != 0 ||
      field(24, 0.F) != 1 || bytes.size() != 32 + 12 * points * samples.size()) {
    throw std::runtime_error(file.string() + " is not a valid PC2");
  }
  for (std::size_t i = 0; i < samples.size(); ++i)
    std::memcpy(samples[i].data(), &bytes[32 + 12 * points * i], 12 * points);
  return samples;
}

inline std::string pointCacheBytes(const std::vector<std::vector<glm::vec3>>& samples) {
  std::string bytes = std::string("POINTCACHE2") + '\0';
  const auto append = [&](const auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  };
  append(std::array{1, static_cast<int>(samples.at(0).size())});
  append(std::array{0.F, 1.F});
  append(static_cast<int>(samples.size()));
  for (const std::vector<glm::vec3>& sample : samples) {
    for (const glm::vec3& point : sample) append(point);
  }
  return bytes;
}

}  // namespace cloth
