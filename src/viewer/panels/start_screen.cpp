#include "viewer/panels/start_screen.hpp"

#include "core/embedded_file.hpp"
#include "formats/examples.hpp"
#include "formats/images/image_import.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {

std::span<const EmbeddedFile> examplePictures();

namespace {

constexpr float kTileLines = 8;

/// The name is drawn apart, since ImGui would read a ## in it as the start of an id.
bool fileEntry(const std::string& name, const std::string& help, float width) {
  const bool clicked = ImGui::Selectable("##file", false, 0, {width, 0});
  ui::tooltip(help);
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 end = ImGui::GetItemRectMax();
  const ImVec4 clip{corner.x, corner.y, end.x, end.y};
  const glm::vec2 place = ui::toGlm(corner) + ui::toGlm(ImGui::GetStyle().ItemSpacing) / 2.0F;
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, ui::toImGui(glm::floor(place)), kTextColour, name.c_str(),
                                      nullptr, 0, &clip);
  return clicked;
}

std::vector<Example> fabricsFirst() {
  std::vector<Example> sorted = examples();
  std::ranges::stable_sort(sorted, {}, [](const Example& example) {
    return example.text.find("\nFabric") == std::string_view::npos;
  });
  return sorted;
}

}  // namespace

void StartScreen::refresh() {
  drafts_ = app_.drafts().list();
  recent_ = app_.recentFiles().list();
  // Listed here, the latest needs no offer at another start.
  app_.drafts().takeOffer();
}

GLuint StartScreen::pictureOf(const std::string& example) {
  const std::string name = example + ".jpg";
  const auto file = std::ranges::find(examplePictures(), name, &EmbeddedFile::name);
  if (file == examplePictures().end()) return 0;
  const auto [entry, isNew] = pictures_.try_emplace(name);
  if (isNew) {
    const Image image = decodeImage(file->bytes);
    fillTexture(entry->second, {image.width, image.height}, image.pixels.data(), GL_CLAMP_TO_EDGE);
  }
  return entry->second;
}

bool StartScreen::drawOwnWork() {
  std::optional<Document> chosen;
  if (ui::rowButton("New scene", 0, 1, "A sheet of cotton above a floor", true))
    chosen = Document::untitled();
  ImGui::Spacing();
  ui::dimText(recent_.empty() ? "No recent files" : "Recent files");
  bool opened = false;
  for (const std::filesystem::path& file : recent_) {
    ImGui::PushID(&file);
    if (fileEntry(file.filename().string(), file.string(), 0)) {
      app_.open(file);
      opened = true;
    }
    ImGui::PopID();
  }
  ImGui::Spacing();
  if (!drafts_.empty()) ui::text("Unsaved work", kWarmColour);
  for (int i = 0; i < std::ssize(drafts_); ++i) {
    const Draft& draft = drafts_[i];
    ImGui::PushID(i);
    if (fileEntry(draft.describe(), "Recover the changes to " + draft.origin.string(),
                  ui::shareOfRow(1) - ui::lines(2)))
      chosen = Document(draft);
    ImGui::SameLine();
    const bool discarded = ImGui::SmallButton("×");
    ui::tooltip("Discard it for good");
    ImGui::PopID();
    if (!discarded) continue;
    Drafts::discard(draft);
    drafts_.erase(drafts_.begin() + i--);
  }
  if (chosen) app_.openDocument(*chosen);
  return opened || chosen;
}

bool StartScreen::drawExamples() {
  const int columns = std::max(static_cast<int>(ui::shareOfRow(1) / ui::lines(kTileLines)), 1);
  const glm::vec2 picture = std::floor(ui::shareOfRow(columns)) * glm::vec2(1, 0.75F);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  bool opened = false;
  int place = 0;
  for (const Example& example : fabricsFirst()) {
    if (place++ % columns > 0) ImGui::SameLine();
    const std::string name = std::filesystem::path(example.name).stem().string();
    if (ImGui::InvisibleButton(name.c_str(), {picture.x, picture.y + ui::lines(1.4F)})) {
      app_.open(example.name);
      opened = true;
    }
    ui::tooltip(example.summary);
    if (!ImGui::IsItemVisible()) continue;
    const glm::vec2 corner = ui::toGlm(ImGui::GetItemRectMin());
    const float rounding = ImGui::GetStyle().FrameRounding;
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                       ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg),
                       rounding);
    if (const GLuint texture = pictureOf(name)) {
      list.AddImageRounded(ui::textureId(texture), ui::toImGui(corner), ui::toImGui(corner + picture), {0, 0},
                           {1, 1}, IM_COL32_WHITE, rounding, ImDrawFlags_RoundCornersTop);
    }
    list.AddText(ui::toImGui(glm::floor(corner + glm::vec2(ui::lines(0.4F), picture.y + ui::lines(0.15F)))),
                 kTextColour, name.c_str());
  }
  return opened;
}

bool StartScreen::draw() {
  ImGui::BeginChild("own work", {std::min(ui::lines(15), ui::shareOfRow(2)), 0});
  bool opened = drawOwnWork();
  ImGui::EndChild();
  ImGui::SameLine(0, ui::lines(0.8F));
  ImGui::BeginChild("pictures");
  opened |= drawExamples();
  ImGui::EndChild();
  return opened;
}

}  // namespace cloth
