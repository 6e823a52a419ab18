#include "render/gl/headless_context.hpp"

#include <array>
#include <cloth/error.hpp>

#include "render/gl/gl_objects.hpp"

#ifdef CLOTH_HAS_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace cloth {

bool HeadlessContext::open(EGLDisplay display) {
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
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
  if (eglBindAPI(EGL_OPENGL_API) == EGL_TRUE &&
      eglChooseConfig(display, kWanted.data(), &config, 1, &found) == EGL_TRUE && found > 0) {
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, kVersion.data());
    if (context != EGL_NO_CONTEXT &&
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
      display_ = display;
      context_ = context;
      return true;
    }
  }
  eglTerminate(display);
  return false;
}

HeadlessContext::HeadlessContext() {
  // EGL's default display would look for a window system.
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  const auto listDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  if (listDevices != nullptr) listDevices(devices.size(), devices.data(), &count);
  for (int i = 0; i < count && display_ == nullptr; ++i) {
    open(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
  }
  if (display_ == nullptr && !open(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr))) {
    throw SystemError(
        "EGL offers no OpenGL 3.3; install a graphics driver, or Mesa (libegl-mesa0, libgl1-mesa-dri)");
  }
  loadOpenGl(eglGetProcAddress);
}

// The display is the whole process's, and stays open: Mesa loses memory each time that it is unloaded.
HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace cloth

#else

namespace cloth {

HeadlessContext::HeadlessContext() {
  throw SystemError(
      "this build has no EGL, so it cannot draw without a window; export from the viewer instead");
}
HeadlessContext::~HeadlessContext() = default;

}  // namespace cloth

#endif
