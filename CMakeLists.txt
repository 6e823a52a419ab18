cmake_minimum_required(VERSION 3.22)
project(cloth VERSION 0.1.0 DESCRIPTION "A fast cloth simulator" LANGUAGES C CXX)

option(CLOTH_TESTS "Build the tests" OFF)
option(CLOTH_BENCHMARKS "Build the benchmarks" OFF)
option(CLOTH_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)

# Each layer may use only those before it.
add_subdirectory(src/scene)

add_subdirectory(src/physics)
add_subdirectory(src/api)
add_subdirectory(src/surface)
add_subdirectory(src/export)
add_subdirectory(src/render)
add_subdirectory(src/viewer)

add_subdirectory(src/cli)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Packaging.cmake)
endif()

if(CLOTH_TESTS OR CLOTH_BENCHMARKS)
  enable_testing()
  add_subdirectory(tests)
endif()
