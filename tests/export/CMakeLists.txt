find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)

cloth_tests(export cloth_export assimp::assimp nlohmann_json::nlohmann_json stb::stb)
