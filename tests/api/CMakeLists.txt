cloth_tests(api cloth)

# Puts the example in the compilation database, for the linter. The test builds it as a stranger would.
add_executable(swing EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/embedding/swing.cpp)
target_link_libraries(swing PRIVATE cloth)

if(CMAKE_CROSSCOMPILING)
  return()
endif()
add_test(NAME Library.OutsideProjectFindsTheMovedInstallSlow
         COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DPROJECT=${PROJECT_SOURCE_DIR}/docs/embedding
                 -DWORK=${CMAKE_CURRENT_BINARY_DIR}/outside -DGENERATOR=${CMAKE_GENERATOR}
                 -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/outside_project.cmake)
