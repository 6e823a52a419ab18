cloth_layer(engine)
target_link_libraries(cloth_engine PUBLIC cloth_physics)
target_compile_options(cloth_engine PRIVATE $<$<CONFIG:Sanitize,Port>:-O1>)
