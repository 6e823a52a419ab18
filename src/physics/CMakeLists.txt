find_package(hwy REQUIRED)

cloth_layer(physics)
target_link_libraries(cloth_physics PUBLIC cloth_scene PRIVATE hwy::hwy)
# Kernels use at most eight lanes, and keep vectors in structs, which scalable ones do not allow. Each AVX-512
# variant has a lower bit than AVX2, so the first term covers those that a newer Highway adds too.
set(unused_targets "(HWY_AVX2-1)|HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
target_compile_definitions(cloth_physics PRIVATE "HWY_DISABLED_TARGETS=(${unused_targets})")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Highway asks for NEON by a pragma that adds +crypto, which GCC withholds from implicit constructors. No kernel uses
  # those instructions, so the code also runs where they are missing.
  target_compile_options(cloth_physics PRIVATE -march=armv8-a+crypto -DHWY_COMPILE_ONLY_STATIC)
endif()
# Sanitized builds and ports are otherwise unoptimised, which is quick to compile but far too slow to simulate.
# GCC's kernels are several times slower at -O1 than at -O2.
target_compile_options(cloth_physics PRIVATE $<$<CONFIG:Sanitize,Port>:$<IF:$<CXX_COMPILER_ID:GNU>,-O2,-O1>>)
