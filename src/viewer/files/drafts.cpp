#include "viewer/files/drafts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cloth/error.hpp>
#include <fstream>
#include <random>
#include <utility>

#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "core/source_text.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

constexpr std::string_view kDraftHeading = "# Unsaved work on ";
constexpr std::size_t kMostDrafts = 100;

std::string firstLineOf(const std::filesystem::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

std::vector<Draft> draftsIn(const std::filesystem::path& folder) {
  std::vector<Draft> drafts;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure); !failure && entry != decltype(entry)();
       entry.increment(failure)) {
    const std::filesystem::path& file = entry->path();
    // A hidden one is still being written.
    if (file.extension() != ".cloth" || file.filename().string().starts_with('.')) continue;
    std::error_code gone;
    if (const std::string heading = firstLineOf(file); heading.starts_with(kDraftHeading))
      drafts.push_back({file, heading.substr(kDraftHeading.size()), last_write_time(file, gone)});
  }
  std::ranges::sort(drafts, std::greater(), &Draft::time);
  return drafts;
}

void writeDraft(const Draft& draft, const SceneText& text, const Scene& scene) {
  const std::filesystem::path folder = draft.file.parent_path();
  create_directories(folder);
  std::string origin = draft.origin.string();
  std::ranges::replace_if(
      origin, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
  writeFile(draft.file, fmt::format("{}{}\n{}", kDraftHeading, origin, revisedText(text, scene, folder)));
  const std::vector<Draft> all = draftsIn(folder);
  for (std::size_t old = kMostDrafts; old < all.size(); ++old) Drafts::discard(all[old]);
}

}  // namespace

SceneText Draft::read() const {
  try {
    const std::string whole = readFile(file, kMaxSceneBytes);
    std::string_view text = whole;
    takeLine(text);
    return {std::string(text), file.parent_path()};
  } catch (const InputError& cause) {
    throw InputError(fmt::format("{}: error: cannot read the unsaved work: {}", file.string(), cause.what()));
  }
}

std::string Draft::describe() const {
  const auto minutes =
      std::chrono::duration_cast<std::chrono::minutes>(decltype(time)::clock::now() - time).count();
  const std::string age = minutes < 2         ? "a moment"
                          : minutes < 2 * 60  ? fmt::format("{} minutes", minutes)
                          : minutes < 48 * 60 ? fmt::format("{} hours", minutes / 60)
                                              : fmt::format("{} days", minutes / 60 / 24);
  return fmt::format("{}, {} ago", origin.filename().string(), age);
}

Drafts::Drafts(const std::filesystem::path& stateFolder, std::function<void(std::string)> complain)
    : folder_(stateFolder.empty() ? "" : stateFolder / "unsaved"), complain_(std::move(complain)) {}

std::vector<Draft> Drafts::list() const {
  std::vector<Draft> drafts = draftsIn(folder_);
  std::erase_if(drafts, [&](const Draft& draft) { return draft.file == own_; });
  return drafts;
}

std::optional<Draft> Drafts::takeOffer() const {
  const std::vector<Draft> drafts = list();
  const std::filesystem::path mark = folder_ / "offered";
  if (std::error_code never; drafts.empty() || drafts.front().time < last_write_time(mark, never))
    return std::nullopt;
  std::ofstream(mark) << "The drafts that are older than this file have been offered.\n";
  return drafts.front();
}

void Drafts::discard(const Draft& draft) {
  std::error_code gone;
  remove(draft.file, gone);
}

void Drafts::turnTo(std::filesystem::path file) { own_ = std::move(file); }

void Drafts::keep(std::filesystem::path origin, std::shared_ptr<const SceneText> text, UnsavedScene scene) {
  if (folder_.empty()) return;
  if (own_.empty())
    own_ = folder_ / fmt::format("{:08x}-{}.cloth", std::random_device()(), origin.stem().string());
  enqueue([draft = Draft{own_, std::move(origin)}, text = std::move(text), scene = std::move(scene)] {
    if (scene.get()) writeDraft(draft, *text, *scene.get());
  });
}

void Drafts::dropOwn() {
  if (!own_.empty()) enqueue([draft = Draft{std::exchange(own_, {}), {}}] { discard(draft); });
}

bool Drafts::busy() const {
  return jobs_.valid() && jobs_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Drafts::enqueue(std::function<void()> job) {
  jobs_ = std::async(std::launch::async,
                     [earlier = std::move(jobs_), job = std::move(job), complain = complain_]() mutable {
                       if (earlier.valid()) earlier.get();
                       try {
                         std::exchange(job, nullptr)();
                       } catch (const std::exception& error) {
                         complain(fmt::format("Unsaved work cannot be kept: {}", error.what()));
                       }
                     });
}

}  // namespace cloth
