find_package(nlohmann_json REQUIRED)

cloth_tests(scene cloth_formats nlohmann_json::nlohmann_json stb::stb)
target_compile_definitions(scene_tests PRIVATE CLOTH_HAS_ASSIMP=$<IF:$<BOOL:${CLOTH_ASSIMP}>,true,false>)
