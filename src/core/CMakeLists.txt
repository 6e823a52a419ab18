find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

cloth_layer(core)
target_include_directories(cloth_core SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
target_include_directories(cloth_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(cloth_core PUBLIC glm::glm fmt::fmt PRIVATE Threads::Threads)
