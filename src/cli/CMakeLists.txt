if(NOT CLOTH_VIEWER)
  return()
endif()

find_package(CLI11 REQUIRED)

cloth_sources(sources)
add_executable(sim ${sources})
target_link_libraries(sim PRIVATE cloth_viewer CLI11::CLI11)
target_compile_definitions(sim PRIVATE CLOTH_VERSION="${PROJECT_VERSION}")
set_target_properties(sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
cloth_compile_options(sim)
if(NOT MSVC)
  # CLI11 is slow to optimise, and runs once.
  set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
if(MSVC)
  target_sources(sim PRIVATE ${PROJECT_SOURCE_DIR}/packaging/sim.manifest)
elseif(WIN32)
  target_sources(sim PRIVATE ${PROJECT_SOURCE_DIR}/packaging/sim.rc)
endif()

install(TARGETS sim COMPONENT program)
