# ImGui comes with no build of its own, so `scripts/port windows` gives it this one.
cmake_minimum_required(VERSION 3.22)
project(imgui CXX)

find_package(glfw3 REQUIRED)
find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
file(GLOB sources *.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE . ${STB_INCLUDE_DIR} INTERFACE $<INSTALL_INTERFACE:include>)
target_link_libraries(imgui PRIVATE glfw)

file(GLOB headers *.h backends/*.h)
install(FILES ${headers} TYPE INCLUDE)
install(TARGETS imgui EXPORT imgui)
install(EXPORT imgui NAMESPACE imgui:: FILE imguiConfig.cmake DESTINATION lib/cmake/imgui)
