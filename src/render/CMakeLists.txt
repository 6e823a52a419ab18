find_package(OpenGL COMPONENTS EGL)
find_program(GLAD_EXECUTABLE glad REQUIRED)

set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
  COMMAND ${GLAD_EXECUTABLE} --quiet --api gl:core=3.3 --extensions= --reproducible --out-path ${glad} c
  VERBATIM)
add_library(cloth_glad STATIC ${glad}/src/gl.c)
target_include_directories(cloth_glad SYSTEM PUBLIC ${glad}/include)

cloth_layer(render)
cloth_embed(cloth_render shaderFiles ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(cloth_render PUBLIC cloth_surface cloth_glad)
if(TARGET OpenGL::EGL)
  target_link_libraries(cloth_render PRIVATE OpenGL::EGL)
  target_compile_definitions(cloth_render PRIVATE CLOTH_HAS_EGL EGL_NO_X11)
endif()
