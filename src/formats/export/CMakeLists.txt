find_package(nlohmann_json REQUIRED)

cloth_layer(export)
target_link_libraries(cloth_export PUBLIC cloth_formats cloth_surface PRIVATE nlohmann_json::nlohmann_json stb::stb)
