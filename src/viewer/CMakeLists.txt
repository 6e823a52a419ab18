if(NOT CLOTH_VIEWER)
  return()
endif()

find_package(glfw3 3.3 REQUIRED)

# Debian describes ImGui to pkg-config, most others to CMake.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()
get_target_property(imgui_folders imgui::imgui INTERFACE_INCLUDE_DIRECTORIES)
find_path(IMGUI_BACKENDS_DIR imgui_impl_glfw.h HINTS ${imgui_folders} PATH_SUFFIXES backends REQUIRED)

cloth_layer(viewer)
cloth_embed(cloth_viewer examplePictures ${PROJECT_SOURCE_DIR}/cloths/pictures)
cloth_embed(cloth_viewer fontFiles ${PROJECT_SOURCE_DIR}/third_party/inter)
target_include_directories(cloth_viewer SYSTEM PRIVATE ${IMGUI_BACKENDS_DIR})
target_compile_definitions(cloth_viewer PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(cloth_viewer PUBLIC cloth_video glfw PRIVATE imgui::imgui Threads::Threads ${CMAKE_DL_LIBS})
