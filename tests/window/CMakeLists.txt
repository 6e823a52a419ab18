cloth_tests(window cloth_viewer)
add_dependencies(window_tests sim)
target_compile_definitions(window_tests PRIVATE CLOTH_SIM="$<TARGET_FILE:sim>")
