cloth_tests(cli cloth_physics)
add_dependencies(cli_tests sim)
target_compile_definitions(cli_tests PRIVATE CLOTH_SIM="$<TARGET_FILE:sim>")
