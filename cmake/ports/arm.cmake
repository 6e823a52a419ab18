# The toolchain of `scripts/port arm`, which unpacks Debian's arm64 packages into CLOTH_DEPS.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi) # notes on how GCC 10 passed arguments

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CLOTH_DEPS)
set(CMAKE_SYSROOT ${CLOTH_DEPS})
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 -L ${CLOTH_DEPS})
