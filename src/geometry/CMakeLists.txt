find_package(meshoptimizer REQUIRED)

cloth_layer(geometry)
target_link_libraries(cloth_geometry PUBLIC cloth_core PRIVATE meshoptimizer::meshoptimizer)
target_compile_options(cloth_geometry PRIVATE $<$<CONFIG:Sanitize,Port>:-O1>)
