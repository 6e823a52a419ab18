find_package(assimp REQUIRED)

cloth_layer(scene)
target_include_directories(cloth_scene PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(cloth_scene PUBLIC glm::glm fmt::fmt)
target_link_libraries(cloth_scene PRIVATE assimp::assimp)
