cloth_tests(render cloth_video)
add_dependencies(render_tests sim)
target_compile_definitions(render_tests PRIVATE CLOTH_SIM="$<TARGET_FILE:sim>")
