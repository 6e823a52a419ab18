cloth_tests(paths cloth_core)

# A CMake script, since it must run on every system.
add_test(NAME Paths.SlowTheProgramTakesNamesOutsideAscii
         COMMAND ${CMAKE_COMMAND} "-DSIM=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:sim>"
                 -DCLOTHS=${PROJECT_SOURCE_DIR}/cloths -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/foreign_names.cmake)
set_tests_properties(Paths.SlowTheProgramTakesNamesOutsideAscii PROPERTIES LABELS paths TIMEOUT 600)
