#include "formats/meshes/animation/point_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cmath>
#include <deque>
#include <fstream>
#include <mutex>
#include <vector>

#include "cloth/error.hpp"
#include "core/binary_numbers.hpp"

namespace cloth {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(glm::vec3) == 12);

constexpr std::size_t kCacheHeaderBytes = 32;
/// Enough for a step's two ends, for a picture that lags behind, and for the two ends of a loop.
constexpr std::size_t kSamplesHeld = 8;
/// An age is a sum of steps, so a time that should fall on a sample may miss it by this share of one.
constexpr double kSampleSlack = 1e-6;

class PointCache : public Animation {
 public:
  PointCache(std::filesystem::path file, std::size_t vertexCount)
      : file_(std::move(file)), stream_(file_, std::ios::binary) {
    if (!stream_) throw InputError(std::generic_category().message(errno));
    readHeader(vertexCount);
    for (std::size_t number = 0; number < samples_; ++number) readSample(number);
  }

  Extent extent() const override { return {0, static_cast<double>(samples_ - 1), 1}; }
  std::size_t bytes() const override {
    const std::scoped_lock lock(mutex_);
    return held_.size() * points_ * sizeof(glm::vec3);
  }

  void place(const Moment& moment, std::span<const std::uint32_t> vertices,
             std::span<glm::vec3> places) const override {
    std::ranges::fill(places.first(vertices.size()), glm::vec3(0));
    if (moment.added.share != 0) {
      addPlaces(moment.added.to, moment.added.share, vertices, places);
      addPlaces(moment.added.from, -moment.added.share, vertices, places);
    }
    addPlaces(moment.time, 1, vertices, places);
  }

 private:
  using Sample = std::shared_ptr<const std::vector<glm::vec3>>;

  void readHeader(std::size_t vertexCount) {
    std::string header(kCacheHeaderBytes, '\0');
    stream_.read(header.data(), std::ssize(header));
    if (!header.starts_with("POINTCACHE2"))
      throw InputError("it is not a .pc2 point cache: it does not start with POINTCACHE2");
    if (!stream_) throw InputError("it is cut short within its header");
    points_ = littleEndian(header, 16, 4);
    samples_ = littleEndian(header, 28, 4);
    if (points_ != vertexCount)
      throw InputError(fmt::format("it has {} points, but the mesh has {} vertices", points_, vertexCount));
    if (samples_ == 0) throw InputError("it has no samples");
    const auto bytes = static_cast<std::size_t>(stream_.seekg(0, std::ios::end).tellg());
    if (const std::size_t whole = (bytes - kCacheHeaderBytes) / sampleBytes(); whole < samples_) {
      throw InputError(
          fmt::format("it is cut short: its header promises {} samples, and it holds {}", samples_, whole));
    }
  }

  std::size_t sampleBytes() const { return points_ * sizeof(glm::vec3); }

  Sample readSample(std::size_t number) const {
    std::vector<glm::vec3> points(points_);
    stream_.clear();
    stream_.seekg(static_cast<std::streamoff>(kCacheHeaderBytes + number * sampleBytes()));
    if (!stream_.read(reinterpret_cast<char*>(points.data()), static_cast<std::streamsize>(sampleBytes())))
      throw InputError(fmt::format("it is cut short at sample {}", number));
    const auto bad = std::ranges::find_if(
        points, [](glm::vec3 point) { return !std::isfinite(point.x + point.y + point.z); });
    if (bad != points.end())
      throw InputError(
          fmt::format("point {} of sample {} is not a finite number", bad - points.begin(), number));
    return std::make_shared<const std::vector<glm::vec3>>(std::move(points));
  }

  Sample sample(std::size_t number) const try {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(held_, number, &Held::number);
    const Held wanted = found != held_.end() ? *found : Held{number, readSample(number)};
    if (found != held_.end()) held_.erase(found);
    if (held_.size() == kSamplesHeld) held_.pop_front();
    return held_.emplace_back(wanted).points;
  } catch (const InputError& cause) {
    throw InputError(fmt::format("'{}' has changed since it was loaded: {}", file_.string(), cause.what()));
  }

  void addPlaces(double time, double share, std::span<const std::uint32_t> vertices,
                 std::span<glm::vec3> places) const {
    const double within = std::clamp(time, 0.0, extent().end);
    const double whole = std::floor(within + kSampleSlack);
    const auto fraction = static_cast<float>(within - whole > kSampleSlack ? within - whole : 0);
    const Sample before = sample(static_cast<std::size_t>(whole));
    const Sample after = fraction > 0 ? sample(static_cast<std::size_t>(whole) + 1) : before;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      const glm::vec3 from = (*before)[vertices[i]];
      places[i] += static_cast<float>(share) * (from + fraction * ((*after)[vertices[i]] - from));
    }
  }

  struct Held {
    std::size_t number;
    Sample points;
  };

  std::filesystem::path file_;
  std::size_t points_ = 0;
  std::size_t samples_ = 0;
  mutable std::mutex mutex_;
  mutable std::ifstream stream_;
  mutable std::deque<Held> held_;  ///< the one last asked for is at the back
};

}  // namespace

std::shared_ptr<const Animation> openPointCache(const std::filesystem::path& file, std::size_t vertexCount) {
  return std::make_shared<const PointCache>(file, vertexCount);
}

}  // namespace cloth
