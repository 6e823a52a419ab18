#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>
#endif

namespace cloth {

/// The calling thread's own T, which lasts until that thread ends. All callers with one T share it.
template <typename T>
T& threadOwn() {
#ifdef __MINGW32__
  // MinGW frees a thread's variables before it runs their destructors, so this one lives on the heap.
  thread_local T* own = nullptr;
  if (own == nullptr) {
    own = new T;
    abi::__cxa_thread_atexit([](void* ended) { delete static_cast<T*>(ended); }, own, nullptr);
  }
  return *own;
#else
  thread_local T own;
  return own;
#endif
}

}  // namespace cloth
