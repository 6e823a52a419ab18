/// The cloth library. Link with `find_package(cloth)` and `cloth::cloth`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cloth/error.hpp"

namespace cloth {

/// A running scene. Its parameters are set with lines of the .cloth format, so all that a file can do, a
/// program can. One thread at a time may use it. Bad input throws InputError and changes nothing.
class Simulation {
 public:
  /// A moment of a run. Copies are cheap.
  class Checkpoint {
    friend class Simulation;
    std::shared_ptr<const void> contents_;
  };

  /// Loads a .cloth or CS184 .json file. A bare name that is not on disk is looked for among the examples.
  static Simulation load(const std::filesystem::path& file);
  /// Reads .cloth text, whose paths are relative to the working folder.
  static Simulation parse(std::string_view text);

  /// Limits the threads of all simulations; 0 is all cores. It changes no result. None may be stepping.
  static void setThreads(int count);

  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// Applies a line such as "Wind 1 0 0 5" or "Cut 0 9.5 20 9.5" now, to every sheet or to one of them.
  /// A line that rebuilds the grid, such as "Size 40 40", starts the scene again. `At`, `Ramp` and `Cloth`
  /// are refused.
  void apply(std::string_view line);
  void apply(std::string_view line, int sheet);

  /// Advances by the scene's `Time`. If the cloth blows up, returns false and stays at the last good frame.
  [[nodiscard]] bool step();
  /// Starts again, with the parameters and obstacles as they were edited, and the scene's own pins and cuts.
  void reset();

  Checkpoint checkpoint() const;
  /// Running on from a checkpoint repeats the same bits.
  void restore(const Checkpoint& checkpoint);

  std::int64_t stepCount() const;
  double time() const;

  /// Of all particles. (u, v) has the index v * sizeU + u, and sheets follow each other. Those outside an
  /// `Outline` keep their places in the list, and no triangle uses them. A `Shape` has one entry for each
  /// vertex of its file, in the file's order.
  std::vector<std::array<float, 3>> positions() const;
  std::vector<std::array<float, 3>> velocities() const;
  /// Indices of particles, anticlockwise from the front. They change when the cloth tears.
  std::vector<std::array<std::uint32_t, 3>> triangles() const;

  /// The scene and every edit since the last reset, as .cloth text that replays to the same bits.
  /// Throws InputError if the edits have outgrown the limit below.
  std::string recording() const;
  /// Limits the memory in which edits are kept for recording(). Beyond it they are all forgotten, until the
  /// next reset. It starts at 256 MiB, which holds some millions; 0 keeps none.
  void setRecordingLimit(std::size_t bytes);
  /// What loading had to warn about, each ready to print.
  const std::vector<std::string>& warnings() const;

 private:
  struct Parts;
  explicit Simulation(std::unique_ptr<Parts> parts);
  std::unique_ptr<Parts> parts_;
};

}  // namespace cloth
