find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)

# The exporters write frames, and so are a layer of their own, above the engine.
cloth_layer(formats "/formats/export/")
cloth_embed(cloth_formats exampleFiles ${PROJECT_SOURCE_DIR}/cloths)
target_link_libraries(cloth_formats PUBLIC cloth_scene)
target_link_libraries(cloth_formats PRIVATE assimp::assimp nlohmann_json::nlohmann_json PkgConfig::stb)
