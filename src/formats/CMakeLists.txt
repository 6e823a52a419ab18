find_package(nlohmann_json REQUIRED)

# The exporters write frames, and so are a layer of their own, above the engine.
if(CLOTH_ASSIMP)
  find_package(assimp REQUIRED)
  cloth_layer(formats "/formats/export/|/without_assimp")
  target_link_libraries(cloth_formats PRIVATE assimp::assimp)
else()
  cloth_layer(formats "/formats/export/|/meshes/assimp_")
endif()
cloth_embed(cloth_formats exampleFiles ${PROJECT_SOURCE_DIR}/cloths)
target_link_libraries(cloth_formats PUBLIC cloth_scene)
target_link_libraries(cloth_formats PRIVATE nlohmann_json::nlohmann_json stb::stb)
