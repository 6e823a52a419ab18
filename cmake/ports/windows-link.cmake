# CMake reads this after its own rules for mingw-w64.
set(link "clang++-19 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -L/usr/lib/gcc/x86_64-w64-mingw32/12-posix")
set(CMAKE_CXX_LINK_EXECUTABLE "${link} <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_CXX_CREATE_SHARED_LIBRARY
    "${link} -shared <LINK_FLAGS> <OBJECTS> -o <TARGET> -Wl,--out-implib,<TARGET_IMPLIB> <LINK_LIBRARIES>")
