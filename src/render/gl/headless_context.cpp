#include "render/gl/headless_context.hpp"

#include <fmt/format.h>

#include <array>
#include <cloth/error.hpp>
#include <vector>

#include "render/gl/gl_objects.hpp"

#ifdef CLOTH_HAS_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

namespace cloth {
namespace {

/// Null if it is not installed.
void* eglLibrary() {
  static void* const library = dlopen("libEGL.so.1", RTLD_NOW);
  return library;
}

#define CLOTH_EGL(function) reinterpret_cast<decltype(&(function))>(dlsym(eglLibrary(), #function))

/// One for each device. EGL's default display would look for a window system.
std::vector<EGLDisplay> deviceDisplays() {
  if (eglLibrary() == nullptr) return {};
  std::array<EGLDeviceEXT, 64> devices{};
  EGLint count = 0;
  const auto listDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(CLOTH_EGL(eglGetProcAddress)("eglQueryDevicesEXT"));
  if (listDevices != nullptr) listDevices(devices.size(), devices.data(), &count);
  std::vector<EGLDisplay> displays(count);
  for (int i = 0; i < count; ++i)
    displays[i] = CLOTH_EGL(eglGetPlatformDisplay)(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
  return displays;
}

}  // namespace

bool HeadlessContext::open(EGLDisplay display) {
  if (display == EGL_NO_DISPLAY || CLOTH_EGL(eglInitialize)(display, nullptr, nullptr) == EGL_FALSE)
    return false;
  constexpr std::array<EGLint, 5> kWanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                          EGL_OPENGL_BIT, EGL_NONE};
  constexpr std::array<EGLint, 7> kVersion{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  if (CLOTH_EGL(eglBindAPI)(EGL_OPENGL_API) == EGL_TRUE &&
      CLOTH_EGL(eglChooseConfig)(display, kWanted.data(), &config, 1, &found) == EGL_TRUE && found > 0) {
    EGLContext context = CLOTH_EGL(eglCreateContext)(display, config, EGL_NO_CONTEXT, kVersion.data());
    if (context != EGL_NO_CONTEXT &&
        CLOTH_EGL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
      display_ = display;
      context_ = context;
      loadOpenGl(CLOTH_EGL(eglGetProcAddress));
      return true;
    }
  }
  CLOTH_EGL(eglTerminate)(display);
  return false;
}

HeadlessContext::HeadlessContext(std::optional<int> device) {
  if (eglLibrary() == nullptr)
    throw SystemError("EGL is not installed; it comes with a graphics driver, or with Mesa");
  const std::vector<EGLDisplay> displays = deviceDisplays();
  if (device) {
    if (*device >= 0 && *device < std::ssize(displays) && open(displays[*device])) return;
    throw SystemError(fmt::format("EGL offers no OpenGL 3.3 on device {}", *device));
  }
  for (EGLDisplay display : displays) {
    if (open(display)) return;
  }
  if (!open(CLOTH_EGL(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)))
    throw SystemError("EGL offers no OpenGL 3.3; install a graphics driver, or Mesa");
}

// The display is the whole process's, and stays open: Mesa loses memory each time that it is unloaded.
HeadlessContext::~HeadlessContext() {
  CLOTH_EGL(eglMakeCurrent)(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  CLOTH_EGL(eglDestroyContext)(display_, context_);
}

int HeadlessContext::deviceCount() { return static_cast<int>(deviceDisplays().size()); }

}  // namespace cloth

#else

namespace cloth {

HeadlessContext::HeadlessContext(std::optional<int> /*device*/) {
  throw SystemError("this build has no EGL");
}
HeadlessContext::~HeadlessContext() = default;
int HeadlessContext::deviceCount() { return 0; }

}  // namespace cloth

#endif
