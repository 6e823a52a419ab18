cloth_layer(render)
cloth_embed(cloth_render shaderFiles ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(cloth_render PUBLIC cloth_surface cloth_glad)

# Only EGL's headers are needed here: the library is loaded when it is first used.
if(UNIX AND NOT APPLE)
  find_path(EGL_INCLUDE_DIR EGL/egl.h)
endif()
if(EGL_INCLUDE_DIR)
  target_include_directories(cloth_render SYSTEM PRIVATE ${EGL_INCLUDE_DIR})
  target_link_libraries(cloth_render PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(cloth_render PRIVATE CLOTH_HAS_EGL EGL_NO_X11)
endif()
