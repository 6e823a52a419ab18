cloth_layer(geometry)
target_link_libraries(cloth_geometry PUBLIC cloth_core)
target_compile_options(cloth_geometry PRIVATE $<$<CONFIG:Sanitize>:-O1>)
