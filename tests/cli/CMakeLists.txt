cloth_tests(cli cloth_formats)
add_dependencies(cli_tests sim)
target_compile_definitions(cli_tests PRIVATE CLOTH_SIM="$<TARGET_FILE:sim>" CLOTH_BINARY_DIR="${PROJECT_BINARY_DIR}"
                                             CLOTH_CMAKE="${CMAKE_COMMAND}" CLOTH_CPACK="${CMAKE_CPACK_COMMAND}")
