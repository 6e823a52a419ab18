/// The cloth library. Link with `find_package(cloth)` and `cloth::cloth`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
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

  /// How pictures of one size see the world. Each matrix is a list of rows.
  struct Camera {
    /// From the world to the eye's axes: x to the right, y down, and z ahead.
    std::array<std::array<double, 4>, 4> extrinsics;
    /// From those to pixels, counted from the picture's top left corner. The first one's centre is (0.5,
    /// 0.5).
    std::array<std::array<double, 3>, 3> intrinsics;
  };

  /// Loads a .cloth or CS184 .json file. A bare name that is not on disk is looked for among the examples.
  static Simulation load(const std::filesystem::path& file);
  /// Reads .cloth text, whose paths are relative to the working folder.
  static Simulation parse(std::string_view text);
  /// As if `text` ended with a `Shape` line that names this mesh. A face has three or more corners.
  static Simulation fromMesh(const std::vector<std::array<double, 3>>& vertices,
                             const std::vector<std::vector<std::int64_t>>& faces, std::string_view text = {});

  /// One that runs on to the same bits.
  Simulation copy() const;
  /// The same by way of bytes, which hold the scene's files too. Only the same release reads them, and they
  /// must come from someone whom you trust.
  std::string serialize() const;
  static Simulation deserialize(std::string_view bytes);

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

  /// These are `Stuck`, `Move` and `Free` for indices of positions(). A negative one counts from the end.
  void pin(const std::vector<std::int64_t>& indices);
  /// The pins travel to these places in the world during the next step.
  void movePins(const std::vector<std::int64_t>& indices, const std::vector<std::array<double, 3>>& places);
  void free(const std::vector<std::int64_t>& indices);
  /// Puts all particles elsewhere at once, with their pins. With no velocities they are at rest. No line says
  /// this, so there is no recording() until the next reset.
  void setState(const std::vector<std::array<double, 3>>& positions,
                const std::vector<std::array<double, 3>>& velocities = {});

  /// Advances by the scene's `Time`. If the cloth blows up, returns false and stays at the last good frame.
  [[nodiscard]] bool step();
  /// Steps many simulations, one to a core. Returns the places in the list of those that blew up, and so
  /// stopped early. `proceed` is asked ten times a second, on this thread and while none is stepping.
  [[nodiscard]] static std::vector<std::size_t> stepAll(const std::vector<Simulation*>& simulations,
                                                        std::int64_t steps = 1,
                                                        const std::function<bool()>& proceed = {});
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
  /// As in an OBJ file. A vertex on a seam of the UVs has one of its several.
  std::vector<std::array<float, 2>> uvs() const;

  /// What the cloth exerted over the last step, in newtons: on each particle's pin, or zero if it has none.
  std::vector<std::array<float, 3>> pinForces() const;
  /// Likewise on each obstacle.
  std::vector<std::array<float, 3>> obstacleForces() const;

  /// That of the scene's `Camera` line, or else one that frames the start and stays there.
  Camera camera(int width, int height) const;
  /// RGBA, top row first. Only this call needs EGL; without it, it throws SystemError.
  std::vector<std::uint8_t> render(int width, int height) const;
  /// For each pixel, the z in the eye's axes of the nearest cloth or obstacle, or infinity.
  std::vector<float> renderDepth(int width, int height) const;
  /// Writes the present frame, as .obj or .cloth.
  void save(const std::filesystem::path& file) const;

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
