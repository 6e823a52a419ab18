find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

add_library(bench_support STATIC bullet_hang.cpp hang.cpp)
target_include_directories(bench_support PUBLIC . ../support)
target_link_libraries(bench_support PUBLIC cloth_physics PRIVATE PkgConfig::bullet)
cloth_compile_options(bench_support)

# Each NAME_bench.cpp is a program, linked with the further arguments. `benchmarks` builds them all.
add_custom_target(benchmarks)
function(cloth_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_link_libraries(${name}_bench PRIVATE bench_support ${ARGN})
  target_compile_options(${name}_bench PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
  cloth_compile_options(${name}_bench)
  add_dependencies(benchmarks ${name}_bench)
endfunction()

cloth_benchmark(solver)
if(UNIX)
  cloth_benchmark(scaling)
endif()
find_package(benchmark REQUIRED)
cloth_benchmark(surface cloth_render benchmark::benchmark)
