#include "viewer/panels/file_dialog.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/numbered_path.hpp"
#include "core/user_folders.hpp"
#include "formats/examples.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

namespace fs = std::filesystem;

fs::path withHome(std::string_view typed) {
  const std::string home = homeFolder().string();
  if (home.empty() || (typed != "~" && !typed.starts_with("~/"))) return typed;
  return home + std::string(typed.substr(1));
}

}  // namespace

void FileDialog::setName(const std::string& name) {
  name_ = {};
  name.copy(name_.data(), name_.size() - 1);
  focusName_ = true;
}

void FileDialog::start() {
  showExamples_ = request().purpose == FileRequest::Purpose::Scene;
  if (showExamples_) startScreen_.refresh();
  toReplace_.reset();
  enter(request().suggestion.parent_path());
  setName(request().suggestion.filename().string());
}

void FileDialog::enter(const fs::path& folder) {
  folder_ = folder.lexically_normal();
  entries_.clear();
  std::error_code failure;
  for (fs::directory_iterator entry(folder_, failure); !failure && entry != fs::directory_iterator();
       entry.increment(failure)) {
    std::error_code unreadable;
    const bool isFile = !entry->is_directory(unreadable);
    std::string name = entry->path().filename().string();
    if (name.starts_with('.') || (isFile && !request().lists(name))) continue;
    entries_.push_back({isFile, std::move(name)});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.isFile, entry.name); });
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {false, ".."});
  error_ = failure ? "Cannot read this folder: " + failure.message() : "";
}

void FileDialog::chooseInput(const fs::path& file, const fs::path& typed) {
  const Example* example =
      request().purpose == FileRequest::Purpose::Scene ? findExample(typed.string()) : nullptr;
  if (std::error_code missing; exists(file, missing)) {
    chosen_ = file;
  } else if (example != nullptr) {
    chosen_ = example->name;
  } else {
    error_ = "There is no file " + file.string();
    focusName_ = true;
  }
}

void FileDialog::submitName() {
  if (name_[0] == 0) return;
  const fs::path typed = withHome(name_.data());
  fs::path file = (folder_ / typed).lexically_normal();
  std::error_code missing;
  if (is_directory(file, missing)) {
    showExamples_ = false;
    enter(file);
    return setName("");
  }
  if (request().purpose != FileRequest::Purpose::Output) return chooseInput(file, typed);
  const bool named = request().extensions.size() == 1 ? request().lists(file) : file.has_extension();
  if (!named) file += request().extensions.front();
  const bool taken = exists(file, missing) || exists(numberedPath(file, 0).value_or(file), missing);
  (taken && !(request().mayReplace && request().mayReplace(file)) ? toReplace_ : chosen_) = file;
}

void FileDialog::accept(const fs::path& file) {
  try {
    request().accept(file);
    app_.fileRequest.reset();
  } catch (const std::runtime_error& error) {
    const std::string_view message = error.what();
    error_ = message.substr(0, message.find('\n'));
    focusName_ = true;
  }
}

void FileDialog::drawFolder() {
  std::optional<Entry> clicked;
  ui::forVisibleRows(entries_.size(), [&](int row) {
    const Entry& entry = entries_[row];
    ImGui::PushID(row);
    // The name is drawn apart, since ImGui would read a ## in it as the start of an id.
    if (ImGui::Selectable("##entry")) clicked = entry;
    ImGui::SameLine(0, 0);
    ui::text(entry.name + (entry.isFile ? "" : "/"), entry.isFile ? kTextColour : kAccentColour);
    ImGui::PopID();
  });
  if (!clicked) return;
  if (!clicked->isFile) return enter(folder_ / clicked->name);
  if (request().purpose == FileRequest::Purpose::Output) return setName(clicked->name);
  chosen_ = folder_ / clicked->name;
}

void FileDialog::drawNameRow() {
  const bool output = request().purpose == FileRequest::Purpose::Output;
  if (std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(ui::shareOfRow(1) - ui::lines(10));
  const bool entered =
      ImGui::InputTextWithHint("##name", "A name or a path", name_.data(), name_.size(),
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (ui::rowButton(output ? "Save" : "Open", 0, 2, {}, true) || entered) submitName();
  if (ui::rowButton("Cancel", 1, 2)) open_ = false;
}

void FileDialog::drawReplaceQuestion() {
  const fs::path file = *toReplace_;
  ImGui::AlignTextToFramePadding();
  ui::text(file.filename().string() + " already exists.", kWarmColour);
  ImGui::SameLine(ImGui::GetWindowWidth() - ui::lines(10.4F));
  if (ui::rowButton("Replace", 0, 2)) chosen_ = file;
  if (ui::rowButton("Keep it", 1, 2, {}, true) || chosen_) {
    toReplace_.reset();
    focusName_ = true;
  }
}

void FileDialog::drawOptions() {
  FileRequest& asked = *app_.fileRequest;
  asked.suggestion = folder_ / name_.data();
  asked.options();
  if (asked.wantedExtension.empty()) return;
  setName(fs::path(name_.data()).replace_extension(std::exchange(asked.wantedExtension, {})).string());
}

void FileDialog::drawContents() {
  if (toReplace_) {
    drawReplaceQuestion();
  } else {
    drawNameRow();
  }
  if (request().options) drawOptions();
  if (request().purpose == FileRequest::Purpose::Scene) {
    if (ui::rowButton("Start", 0, 2, {}, showExamples_)) showExamples_ = true;
    if (ui::rowButton("Files", 1, 2, {}, !showExamples_)) showExamples_ = false;
  }
  if (!error_.empty()) ui::errorText(error_);
  ImGui::Separator();
  if (!showExamples_) ui::dimText(folder_.string());
  ImGui::BeginChild(showExamples_ ? "examples" : "files");
  if (showExamples_) {
    if (startScreen_.draw()) open_ = false;
  } else {
    drawFolder();
  }
  ImGui::EndChild();
}

void FileDialog::draw() {
  constexpr const char* kId = "###file";
  if (app_.fileRequest && !open_) {
    start();
    ImGui::OpenPopup(kId);
  }
  open_ = app_.fileRequest.has_value();
  const glm::vec2 window = ui::toGlm(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(ui::toImGui(window / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
  const bool forScene = open_ && request().purpose == FileRequest::Purpose::Scene;
  ImGui::SetNextWindowSize(
      ui::toImGui(glm::min(window, ui::lines(1) * (forScene ? glm::vec2(58, 42) : glm::vec2(40, 28)))));
  const std::string title = (open_ ? request().title : "") + kId;
  if (!ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
    return;
  if (open_) drawContents();
  if (chosen_) accept(*std::exchange(chosen_, std::nullopt));
  if (!open_ || !app_.fileRequest) {
    open_ = false;
    app_.fileRequest.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace cloth
