cloth_layer(core)
target_include_directories(cloth_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(cloth_core PUBLIC glm::glm fmt::fmt PRIVATE Threads::Threads)
