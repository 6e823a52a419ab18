cmake_minimum_required(VERSION 3.22)
project(cloth VERSION 0.2.0 DESCRIPTION "A fast cloth simulator" LANGUAGES C CXX)

option(CLOTH_TESTS "Build the tests" OFF)
option(CLOTH_RAPIDCHECK "Among the tests, those that use RapidCheck" ON)
option(CLOTH_BENCHMARKS "Build the benchmarks" OFF)
option(CLOTH_PYTHON "Build the Python module" OFF)
option(CLOTH_VIEWER "Build the viewer and the program, and not the library alone" ON)
option(CLOTH_ASSIMP "Read meshes other than OBJ, with Assimp" ON)
option(CLOTH_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(WIN32)
  # A program finds a DLL only beside itself.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(third_party)

# Each layer may use only those before it.
foreach(layer core geometry scene formats physics engine surface formats/export render api video viewer cli)
  add_subdirectory(src/${layer})
endforeach()

if(PROJECT_IS_TOP_LEVEL AND CLOTH_VIEWER)
  include(cmake/Packaging.cmake)
endif()

if(CLOTH_TESTS OR CLOTH_BENCHMARKS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(CLOTH_PYTHON)
  add_subdirectory(python)
endif()
