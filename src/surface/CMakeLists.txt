cloth_layer(surface)
target_link_libraries(cloth_surface PUBLIC cloth_engine)
