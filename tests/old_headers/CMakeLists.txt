# include/ is a copy of the public headers of the first release, 8c5f479. It must never change.
function(old_program name headers)
  add_executable(${name} every_call.cpp)
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17)
  target_include_directories(${name} BEFORE PRIVATE ${headers})
  target_link_libraries(${name} PRIVATE cloth)
  target_compile_definitions(${name} PRIVATE CLOTH_SOVERSION=$<TARGET_PROPERTY:cloth,SOVERSION>)
  cloth_compile_options(${name})
endfunction()

old_program(old_binary ${CMAKE_CURRENT_SOURCE_DIR}/include)
add_test(NAME Library.AProgramBuiltWithTheFirstHeadersRuns COMMAND old_binary)

old_program(old_source ${PROJECT_SOURCE_DIR}/include)
add_test(NAME Library.ThatProgramBuildsWithTodaysHeaders COMMAND old_source)

set_tests_properties(Library.AProgramBuiltWithTheFirstHeadersRuns Library.ThatProgramBuildsWithTodaysHeaders
                     PROPERTIES LABELS api TIMEOUT 600)
