#include "core/processor.hpp"

#include <algorithm>
#include <thread>

#if defined(__SSE__) || defined(_M_X64)
#include <emmintrin.h>
#endif
#ifdef _WIN32
#include <process.h>
#else
#include <sched.h>
#include <unistd.h>
#endif

namespace cloth {
namespace {

#if defined(__SSE__) || defined(_M_X64)
constexpr unsigned long long kFlushBits = 0x8040;
unsigned long long floatMode() { return _mm_getcsr(); }
void setFloatMode(unsigned long long mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
constexpr unsigned long long kFlushBits = 1U << 24U;
unsigned long long floatMode() {
  unsigned long long mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
void setFloatMode(unsigned long long mode) { asm volatile("msr fpcr, %0" : : "r"(mode)); }
#else
constexpr unsigned long long kFlushBits = 0;
unsigned long long floatMode() { return 0; }
void setFloatMode(unsigned long long /*mode*/) {}
#endif

}  // namespace

FlushDenormals::FlushDenormals() : saved_(floatMode()) { setFloatMode(saved_ | kFlushBits); }
FlushDenormals::~FlushDenormals() { setFloatMode(saved_); }

void pauseProcessor() {
#if defined(__SSE__) || defined(_M_X64)
  _mm_pause();
#elif defined(__aarch64__)
  asm volatile("yield");
#endif
}

int usableCores() {
#ifdef __linux__
  // A batch system or `taskset` may have left this process only some of the machine's.
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

long processId() {
#ifdef _WIN32
  return _getpid();
#else
  return getpid();
#endif
}

}  // namespace cloth
