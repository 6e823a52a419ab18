cloth_layer(video)
target_link_libraries(cloth_video PUBLIC cloth_render cloth_export)
