#include "api/scene_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <random>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "core/processor.hpp"
#include "formats/overwrite_guard.hpp"

namespace cloth {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestHeldFile = 64 << 20;

std::string wholeFile(const fs::path& file) {
  try {
    return readFile(file, std::numeric_limits<std::uintmax_t>::max());
  } catch (const InputError& cause) {
    throw InputError(fmt::format("cannot read '{}': {}", file.string(), cause.what()));
  }
}

bool liesWithin(const fs::path& file, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

}  // namespace

class SceneFiles::TemporaryFolder {
 public:
  TemporaryFolder() {
    std::random_device random;
    std::error_code error;
    path = canonical(fs::temp_directory_path(error), error) /
           fmt::format("cloth-{:08x}{:08x}", random(), random());
    if (error || !create_directory(path, error))
      throw SystemError(fmt::format("cannot make a temporary folder: {}", error.message()));
    permissions(path, fs::perms::owner_all, error);
  }
  // A child of fork() leaves it to its parent.
  ~TemporaryFolder() {
    if (std::error_code ignored; processId() == process_) remove_all(path, ignored);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  fs::path path;

 private:
  long process_ = processId();
};

void SceneFiles::keepFile(const fs::path& file) {
  std::error_code missing;  // a mesh may name an image that is not there
  const std::uintmax_t size = file_size(file, missing);
  if (missing) return;
  bytes_[file.lexically_normal()] =
      size > kLargestHeldFile ? nullptr : std::make_shared<const std::string>(wholeFile(file));
}

void SceneFiles::keep(const Scene& scene) {
  const OverwriteGuard guard(scene);
  for (const fs::path& file : guard.assetFiles()) keepFile(file);
}

void SceneFiles::keep(const Edit& edit) {
  Scene alone{{}, std::vector<Sheet>(1), {}, {{0, std::nullopt, edit}}};
  if (const auto* shape = std::get_if<Boxed<ShapeLine>>(&edit.change)) alone.sheets[0].shape = *shape;
  keep(alone);
}

fs::path SceneFiles::addPrivate(const fs::path& name, std::string_view bytes) {
  if (!folder_) folder_ = std::make_shared<const TemporaryFolder>();
  writeBundle({{name.generic_string(), std::string(bytes)}}, folder_->path);
  return folder_->path / name;
}

fs::path SceneFiles::privateFolder() const { return folder_ ? folder_->path : fs::path(); }

fs::path SceneFiles::base() const {
  if (bytes_.empty()) return {};
  fs::path folder = bytes_.begin()->first.parent_path();
  while (folder.has_relative_path() && !liesWithin(bytes_.rbegin()->first, folder))
    folder = folder.parent_path();
  return folder.parent_path();
}

SceneFiles::Bundle SceneFiles::bundle(const fs::path& folder) const {
  Bundle files;
  for (const auto& [file, bytes] : bytes_) {
    if (liesWithin(file, folder))
      files[file.lexically_relative(folder).generic_string()] = bytes ? *bytes : wholeFile(file);
  }
  return files;
}

fs::path SceneFiles::unbundle(const Bundle& files, const fs::path& origin) {
  const bool areThere = std::ranges::all_of(files, [&](const auto& file) {
    std::error_code missing;
    return !origin.empty() && file_size(origin / file.first, missing) == file.second.size() &&
           wholeFile(origin / file.first) == file.second;
  });
  for (const auto& [name, bytes] : files) keepFile(areThere ? origin / name : addPrivate(name, bytes));
  return areThere ? origin : privateFolder();
}

void writeBundle(const SceneFiles::Bundle& files, const fs::path& folder) {
  for (const auto& [name, bytes] : files) {
    std::error_code shownByWriting;
    create_directories((folder / name).parent_path(), shownByWriting);
    writeFile(folder / name, bytes);
  }
}

}  // namespace cloth
