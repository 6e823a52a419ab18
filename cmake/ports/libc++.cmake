# The toolchain of `scripts/port libc++`, which builds libraries into CLOTH_DEPS.
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
set(CMAKE_PREFIX_PATH ${CLOTH_DEPS}/usr)
