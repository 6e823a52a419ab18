cloth_layer(scene)
target_link_libraries(cloth_scene PUBLIC cloth_geometry)
