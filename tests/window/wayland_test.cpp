// The program on a Wayland desktop at 200%, which weston shows on the fixture's X server. Debian's GLFW
// serves X11 alone, so scripts/port names the folder of one that serves Wayland, in CLOTH_WAYLAND_GLFW.
#include <GLFW/glfw3.h>

#include <regex>

#include "window_fixture.hpp"

namespace cloth {
namespace {

constexpr glm::ivec2 kDesktopPixels{1000, 700};

class WaylandSlow : public WindowSlow {
 protected:
  /// Of the desktop's pixels, those in the colour of the panel.
  double shareOfPanel() const {
    const std::string pixels = server.pixels();
    double count = 0;
    for (std::size_t at = 0; at < pixels.size(); at += 3) count += pixels.compare(at, 3, {30, 33, 38}) == 0;
    return count / (kDesktopPixels.x * kDesktopPixels.y);
  }
};

TEST_F(WaylandSlow, AtTwiceTheScaleThePanelShowsAndTheWindowFitsAndNeverWaits) {
  const char* glfw = std::getenv("CLOTH_WAYLAND_GLFW");
  if (glfw == nullptr) GTEST_SKIP() << "scripts/port runs this";
  const ScratchFolder runtime;
  permissions(runtime.path(), std::filesystem::perms::owner_all);
  const std::string sockets = "XDG_RUNTIME_DIR=" + runtime.path().string();
  ChildProcess weston({"env", sockets, "weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                       "--socket=desktop", "--scale=2", fmt::format("--width={}", kDesktopPixels.x / 2),
                       fmt::format("--height={}", kDesktopPixels.y / 2)});
  ASSERT_SOON(exists(runtime / "desktop"));

  remove(config / "sim/window.txt");
  ChildProcess sim({"env", "-u", "DISPLAY", "-u", "XDG_SESSION_TYPE", sockets, "WAYLAND_DISPLAY=desktop",
                    "WAYLAND_DEBUG=1", std::string("LD_LIBRARY_PATH=") + glfw, CLOTH_SIM,
                    folder.write("flag.cloth", kFlag)});
  // The first pictures may come before the window has learnt its scale.
  const auto pictures = [&] {
    const std::string log = sim.err();
    const std::regex damage(R"(\.damage(_buffer)?\(0, 0, \d{4})");
    return std::distance(std::sregex_iterator(log.begin(), log.end(), damage), {});
  };
  ASSERT_SOON(pictures() > 10 || !sim.running());
  ASSERT_TRUE(sim.running()) << sim.err();
  EXPECT_TRUE(runUntil([&] { return shareOfPanel() > 0.03; }));

  const std::string requests = sim.err();
  EXPECT_THAT(requests, ::testing::ContainsRegex(R"(create_buffer\([^)]*, 900, 560,)"))
      << "most of the desktop, in its pixels";
  EXPECT_THAT(requests, Not(::testing::ContainsRegex(R"(wl_surface.[0-9]+\.frame\()")))
      << "a hidden window gets no answer";
#ifdef GLFW_WAYLAND_APP_ID
  EXPECT_THAT(requests, ::testing::HasSubstr(R"(set_app_id("cloth-sim"))"));
#endif
}

}  // namespace
}  // namespace cloth
