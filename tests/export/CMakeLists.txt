find_package(assimp REQUIRED)

cloth_tests(export cloth_export assimp::assimp stb::stb)
