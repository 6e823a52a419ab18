#include "viewer/input/keys.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "viewer/input/actions.hpp"
#include "viewer/input/arranging.hpp"
#include "viewer/panels/file_commands.hpp"

namespace cloth {
namespace {

/// Past the Latin alphabets and their accents.
constexpr unsigned kFirstNonLatin = 0x370;

constexpr std::array<glm::vec3, 6> kWindWays{
    {{-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}, {0, 1, 0}, {0, -1, 0}}};

std::function<std::string(App&, int)> does(std::string (*action)(App&)) {
  return [action](App& app, int) { return action(app); };
}

/// For what is plain to see without a word.
template <typename Action>
std::function<std::string(App&, int)> quietly(Action action) {
  return [action](App& app, int) {
    action(app);
    return std::string();
  };
}

}  // namespace

std::span<const KeyBinding> keyBindings() {
  using namespace actions;
  constexpr bool kRepeats = true;
  // clang-format off
  static const std::vector<KeyBinding> bindings{
    {"Simulation", "p", "pause", {{'p'}}, does(togglePause)},
    {"Simulation", "space", "a single step", {{' '}}, does(singleStep), kRepeats},
    {"Simulation", ",", "a frame back", {{','}}, does(frameBack), kRepeats},
    {"Simulation", ".", "a frame forward", {{'.'}}, does(frameForward), kRepeats},
    {"Simulation", "r", "reset; keep edited parameters", {{'r'}}, does(reset)},
    {"Simulation", "m", "next movement", {{'m'}}, does(nextMovement)},
    {"Simulation", "x", "adaptive step", {{'x'}}, does(toggleAdaptive)},
    {"Simulation", "v", "compare integrators", {{'v'}}, quietly([](App& app) { app.comparing = app.document().exists(); })},
    {"Cloth", "s", "release the pins; pin them again", {{'s'}}, does(toggleAllPins)},
    {"Cloth", "h", "a hole at a random place", {{'h'}}, does(randomHole)},
    {"Cloth", "g", "a gash at a random place", {{'g'}}, does(randomGash)},
    {"Cloth", "arrows", "wind left, right, in, out", {{GLFW_KEY_LEFT}, {GLFW_KEY_RIGHT}, {GLFW_KEY_UP}, {GLFW_KEY_DOWN}},
     [](App& app, int which) { return addWind(app, kWindWays[which]); }, kRepeats},
    {"Cloth", "Enter", "wind up; with Shift, down", {{GLFW_KEY_ENTER}, {GLFW_KEY_ENTER, GLFW_MOD_SHIFT}},
     [](App& app, int which) { return addWind(app, kWindWays[4 + which]); }, kRepeats},
    {"Cloth", "0", "calm", {{'0'}}, does(calm)},
    {"Cloth", "1 to 7", "the left button's tool", {{'1'}, {'2'}, {'3'}, {'4'}, {'5'}, {'6'}, {'7'}},
     [](App& app, int which) { return chooseTool(app, static_cast<Tool>(which)); }},
    {"Laying out", "w", "handles: move, turn, scale", {{'w'}}, does(nextHandles)},
    {"Laying out", "e", "view: front, side, top", {{'e'}}, does(nextSide)},
    {"Laying out", "Ctrl+D", "duplicate", {{'d', GLFW_MOD_CONTROL}, {'d', GLFW_MOD_SUPER}}, quietly(duplicateSelected)},
    {"Laying out", "Delete", "delete", {{GLFW_KEY_DELETE}}, quietly(deleteSelected)},
    {"Laying out", "Ctrl+Z", "undo; with Shift, redo",
     {{'z', GLFW_MOD_CONTROL}, {'z', GLFW_MOD_SUPER}, {'z', GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}, {'z', GLFW_MOD_SUPER | GLFW_MOD_SHIFT}},
     [](App& app, int which) {
       which < 2 ? undo(app) : redo(app);
       return std::string();
     }, kRepeats},
    {"View", "d", "particles: none, dots, lines", {{'d'}}, does(nextParticleStyle)},
    {"View", "c", "cloth surface", {{'c'}}, does(toggleSurface)},
    {"View", "n", "normals", {{'n'}}, does(toggleNormals)},
    {"View", "b", "blending", {{'b'}}, does(toggleBlending)},
    {"View", "o", "obstacles: none, wire, solid", {{'o'}}, does(nextObstacleStyle)},
    {"View", "f", "focus on the cloth", {{'f'}}, does(focus)},
    {"View", "a", "keep it in focus", {{'a'}}, does(toggleKeepInFocus)},
    {"View", "t", "reset both arcballs", {{'t'}}, does(resetArcballs)},
    {"Program", "l", "load another file", {{'l'}}, quietly(askToLoad)},
    {"Program", "k", "reload this one", {{'k'}}, quietly([](App& app) { app.reload(); })},
    {"Program", "Ctrl+S", "save; with Shift, save as",
     {{'s', GLFW_MOD_CONTROL}, {'s', GLFW_MOD_SUPER}, {'s', GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}, {'s', GLFW_MOD_SUPER | GLFW_MOD_SHIFT}},
     [](App& app, int which) {
       which < 2 ? saveOrAsk(app) : askToSave(app);
       return std::string();
     }},
    {"Program", "F12", "screenshot", {{GLFW_KEY_F12}}, quietly([](App& app) { app.wantsScreenshot = true; })},
    {"Program", "Tab", "hide the panel", {{GLFW_KEY_TAB}}, [](App& app, int) {
       app.showPanel = !app.showPanel;
       return app.showPanel ? "Panel shown" : "Panel hidden; Tab brings it back";
     }},
    {"Program", "F1 or ?", "this help", {{GLFW_KEY_F1}, {'?'}}, quietly([](App& app) { app.showHelp = !app.showHelp; })},
    {"Program", "q", "quit", {{'q'}}, quietly([](App& app) { app.quitting = true; })},
  };
  // clang-format on
  return bindings;
}

bool Keyboard::run(Keystroke stroke) {
  for (const KeyBinding& binding : keyBindings()) {
    const auto found = std::ranges::find(binding.strokes, stroke);
    if (found == binding.strokes.end()) continue;
    if (last_.action == GLFW_REPEAT && !binding.repeats) return true;
    std::string done = binding.act(app_, static_cast<int>(found - binding.strokes.begin()));
    if (!done.empty()) app_.notices.flash(std::move(done));
    return true;
  }
  return false;
}

void Keyboard::key(const KeyEvent& event) {
  last_ = event;
  if (event.action == GLFW_RELEASE) return;
  const int modifiers = event.modifiers & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
  if (event.key >= GLFW_KEY_ESCAPE) {
    run({event.key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : event.key, modifiers});
  } else if (event.key >= GLFW_KEY_SPACE && (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0) {
    // A chord types no character, so the layout is asked what the key says.
    const char* name = glfwGetKeyName(event.key, event.scancode);
    const bool ascii = name != nullptr && static_cast<unsigned char>(name[0]) < 128;
    run({std::tolower(ascii ? name[0] : event.key), modifiers});
  }
}

void Keyboard::character(unsigned character) {
  if ((last_.modifiers & GLFW_MOD_SUPER) != 0) return;
  if (character < 128 && run({std::tolower(static_cast<int>(character))})) return;
  // GLFW numbers a key by what it says on a US keyboard. French ones have their digits behind Shift.
  const bool digit =
      last_.key >= GLFW_KEY_0 && last_.key <= GLFW_KEY_9 && (last_.modifiers & GLFW_MOD_SHIFT) == 0;
  const bool printable = last_.key >= GLFW_KEY_SPACE && last_.key <= GLFW_KEY_GRAVE_ACCENT;
  if (digit || (printable && character >= kFirstNonLatin)) run({std::tolower(last_.key)});
}

}  // namespace cloth
