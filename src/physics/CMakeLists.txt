find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

cloth_layer(physics)
target_link_libraries(cloth_physics PUBLIC cloth_scene PRIVATE hwy::hwy TBB::tbb)
