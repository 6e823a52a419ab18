find_package(nlohmann_json REQUIRED)

cloth_tests(scene cloth_formats nlohmann_json::nlohmann_json stb::stb)
