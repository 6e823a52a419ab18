#include "viewer/gui.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cfloat>

#include "viewer/panels/theme.hpp"

namespace cloth {
namespace {

/// On X11, the event of a modifier key itself has the modifiers from before it.
int modifiersAfter(const KeyEvent& event) {
  if (!event.isModifier()) return event.modifiers;
  // Shift, control, alt and super have their keys and their bits in the same order.
  const int own = 1 << ((event.key - GLFW_KEY_LEFT_SHIFT) % 4);
  return event.action == GLFW_RELEASE ? event.modifiers & ~own : event.modifiers | own;
}

}  // namespace

Gui::Gui(const Window& window) : window_(window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
  followScreen();
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Gui::followScreen() {
  if (contentScale_ == window_.contentScale()) return;
  contentScale_ = window_.contentScale();
  const float pixelsPerUnit = std::max(
      1.0F, static_cast<float>(window_.pixels().x) / static_cast<float>(std::max(window_.size().x, 1)));
  scale_ = contentScale_ / pixelsPerUnit;
  applyTheme(scale_);
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().Fonts->Clear();
  addPanelFont(contentScale_);
  ImGui::GetIO().FontGlobalScale = 1 / pixelsPerUnit;
  // Only the texture: ImGui 1.86 would take new vertex buffers to be as large as the old, and draw nothing.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#else
  // These versions draw glyphs at whatever size is asked for.
  if (ImGui::GetIO().Fonts->Fonts.empty()) addPanelFont(1);
  ImGui::GetStyle().FontScaleDpi = scale_;
#endif
}

void Gui::feed(const InputEvent& event) {
  GLFWwindow* window = window_.handle();
  if (const auto* key = std::get_if<KeyEvent>(&event)) {
    ImGui_ImplGlfw_KeyCallback(window, key->key, key->scancode, key->action, key->modifiers);
    modifiers_ = modifiersAfter(*key);
  } else if (const auto* typed = std::get_if<CharacterEvent>(&event)) {
    ImGui_ImplGlfw_CharCallback(window, typed->character);
  } else if (const auto* scroll = std::get_if<ScrollEvent>(&event)) {
    ImGui_ImplGlfw_ScrollCallback(window, scroll->amount.x, scroll->amount.y);
  } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
    if (button->button < std::ssize(buttons_)) buttons_[button->button] = button->pressed;
  } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
    pointer_ = pointer->position;
  } else if (const auto* crossing = std::get_if<CrossingEvent>(&event)) {
    if (!crossing->entered && std::ranges::count(buttons_, true) == 0) pointer_ = glm::vec2(-FLT_MAX);
  }
}

void Gui::beginFrame() {
  followScreen();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  // The back end asks how the mouse and modifiers are now, but it is how they were at this event that counts.
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
  io.MousePos = {pointer_.x, pointer_.y};
  std::ranges::copy(buttons_, io.MouseDown);
#else
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(pointer_.x, pointer_.y);
  for (int i = 0; i < std::ssize(buttons_); ++i) io.AddMouseButtonEvent(i, buttons_[i]);
  io.AddKeyEvent(ImGuiMod_Shift, (modifiers_ & GLFW_MOD_SHIFT) != 0);
  io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers_ & GLFW_MOD_CONTROL) != 0);
  io.AddKeyEvent(ImGuiMod_Super, (modifiers_ & GLFW_MOD_SUPER) != 0);
#endif
  ImGui::NewFrame();
}

void Gui::endFrame() { ImGui::Render(); }
void Gui::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }
bool Gui::wantsMouse() const { return ImGui::GetIO().WantCaptureMouse; }
bool Gui::wantsText() const { return ImGui::GetIO().WantTextInput; }

}  // namespace cloth
