# Built by scripts/fuzz, which compiles the scene layer with coverage and sanitizers.
if(NOT CLOTH_FUZZERS)
  return()
endif()

add_executable(fuzz_cloth fuzz_scene.cpp)
add_executable(fuzz_json fuzz_scene.cpp)
add_executable(fuzz_pattern fuzz_pattern.cpp)
foreach(format cloth json pattern)
  target_compile_definitions(fuzz_${format} PRIVATE CLOTH_FUZZ_FILE="fuzz.${format}")
  target_link_libraries(fuzz_${format} PRIVATE cloth_formats)
  target_link_options(fuzz_${format} PRIVATE -fsanitize=fuzzer)
  cloth_compile_options(fuzz_${format})
endforeach()
