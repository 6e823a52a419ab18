// Unsaved work, kept as .cloth files against a crash and beyond quitting.
#pragma once

#include <functional>
#include <future>
#include <optional>

#include "viewer/files/scene_text.hpp"

namespace cloth {

struct Draft {
  std::filesystem::path file;
  std::filesystem::path
      origin;  ///< the file that it is a change of, or the bare name of a scene that has none
  std::filesystem::file_time_type time = {};

  /// Its text, without the line that names the origin. Throws InputError.
  SceneText read() const;
  /// "flag.cloth, 5 minutes ago".
  std::string describe() const;
};

class Drafts {
 public:
  using UnsavedScene = std::shared_future<std::shared_ptr<const Scene>>;

  /// With no folder, it keeps nothing. `complain` is called from another thread.
  Drafts(const std::filesystem::path& stateFolder, std::function<void(std::string)> complain);

  /// Those of other documents and earlier runs, the latest first.
  std::vector<Draft> list() const;
  /// The latest, unless an earlier start has offered it.
  std::optional<Draft> takeOffer() const;
  static void discard(const Draft& draft);

  /// Leaves the last document's draft as it is. The next goes into a new file, or into the one that is given.
  void turnTo(std::filesystem::path file = {});
  /// These two run in the background, in order, and the destructor waits for them. A null scene is no work.
  void keep(std::filesystem::path origin, std::shared_ptr<const SceneText> text, UnsavedScene scene);
  void dropOwn();
  bool busy() const;

 private:
  void enqueue(std::function<void()> job);

  std::filesystem::path folder_;
  std::function<void(std::string)> complain_;
  std::filesystem::path own_;
  std::future<void> jobs_;
};

}  // namespace cloth
