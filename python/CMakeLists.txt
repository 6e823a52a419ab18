# The package is put together in this folder of the build, where scripts/python finds it.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(cloth_python MODULE WITH_SOABI bindings/module.cpp)
target_link_libraries(cloth_python PRIVATE cloth_api cloth_core pybind11::headers)
set_target_properties(cloth_python PROPERTIES OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden UNITY_BUILD OFF
                                              LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}/cloth>)
# The glue is slow to optimise, and gains little by it.
target_compile_options(cloth_python PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
cloth_compile_options(cloth_python)

file(GLOB package CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cloth/*.*)
foreach(file IN LISTS package)
  configure_file(${file} ${file} COPYONLY)
endforeach()
install(TARGETS cloth_python DESTINATION cloth COMPONENT python EXCLUDE_FROM_ALL)

if(CLOTH_TESTS)
  add_subdirectory(tests)
endif()
