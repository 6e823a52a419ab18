# Warnings and floating-point rules for all of our own code.
function(cloth_compile_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /Zc:preprocessor /D_CRT_SECURE_NO_WARNINGS /DNOMINMAX $<$<BOOL:${CLOTH_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion -fno-math-errno
                                             $<$<BOOL:${CLOTH_WERROR}>:-Werror>)
  endif()
  if(MINGW)
    # GCC cannot align the stack for AVX on Windows. Unity files have more sections than a plain object holds.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  endif()
endfunction()

# The .cpp files in and below the current folder.
function(cloth_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  # A Highway kernel file includes itself once per instruction set, so it cannot share a unity file.
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "_kernels\\.cpp$")
  if(kernels AND (CLOTH_LINT OR CMAKE_BUILD_TYPE STREQUAL "Sanitize"))
    # These builds have one instruction set, so there the kernels can share a file, and their headers are read once.
    list(REMOVE_ITEM sources ${kernels})
    list(TRANSFORM kernels REPLACE ".+" "#include \"\\0\"\n")
    list(JOIN kernels "" includes)
    set(kernels ${CMAKE_CURRENT_BINARY_DIR}/kernels.cpp)
    file(CONFIGURE OUTPUT ${kernels} CONTENT "${includes}")
    list(PREPEND sources ${kernels})
  endif()
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    # Kernels get this machine's instruction set alone, and leave their pointers to the address sanitizer. Checks
    # on every vector's address would take minutes to compile.
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
      "-march=native;-DHWY_COMPILE_ONLY_STATIC;-fno-sanitize=null,alignment,pointer-overflow,object-size,vptr")
  elseif(NOT MSVC)
    # GCC would copy a struct of vectors through memory, sixteen bytes at a time.
    set(keep_in_registers "$<$<CXX_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=512>")
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;${keep_in_registers}")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Makes the current folder the library cloth_NAME. A further argument is a pattern of files to leave out.
function(cloth_layer name)
  cloth_sources(sources)
  if(ARGN)
    list(FILTER sources EXCLUDE REGEX ${ARGN})
  endif()
  add_library(cloth_${name} STATIC ${sources})
  target_include_directories(cloth_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  set_target_properties(cloth_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Position-independent code would otherwise keep GCC from inlining one of our functions into another.
  target_compile_options(cloth_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  cloth_compile_options(cloth_${name})
endfunction()

# Removes from a list the files of tests that need a library which this build goes without. A file needs Assimp
# if it names a format that Assimp reads, or says "Needs Assimp". A build that runs only the tests with
# CLOTH_TEST_WORD in their names also drops the files that nowhere have that word.
function(cloth_drop_test_files list)
  set(kept ${${list}})
  set(files ${kept})
  list(FILTER files INCLUDE REGEX "_test\\.cpp$")
  foreach(file IN LISTS files)
    file(READ ${file} text)
    if((NOT CLOTH_RAPIDCHECK AND text MATCHES "<rapidcheck")
       OR (NOT CLOTH_ASSIMP AND text MATCHES "\\.(glb|gltf|fbx|dae|stl|ply)|Needs Assimp")
       OR (CLOTH_TEST_WORD AND NOT text MATCHES "${CLOTH_TEST_WORD}"))
      list(REMOVE_ITEM kept ${file})
    endif()
  endforeach()
  if(NOT kept)
    set(kept ${CMAKE_CURRENT_BINARY_DIR}/no_tests.cpp)
    file(CONFIGURE OUTPUT ${kept} CONTENT "// A program needs a source.")
  endif()
  set(${list} ${kept} PARENT_SCOPE)
endfunction()

# Makes the current folder the test program NAME_tests, linked with the further arguments.
function(cloth_tests name)
  cloth_sources(sources)
  cloth_drop_test_files(sources)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main $<TARGET_NAME_IF_EXISTS:rapidcheck> ${ARGN})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/support)
  target_compile_definitions(${name}_tests PRIVATE CLOTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                   CLOTH_HAS_ASSIMP=$<IF:$<BOOL:${CLOTH_ASSIMP}>,true,false>)
  if(NOT MSVC)
    # Test bodies are long and run once, so optimising or instrumenting them would only slow the build. Those of
    # the physics compute references of their own.
    set(level $<IF:$<IN_LIST:${name},contact$<SEMICOLON>physics$<SEMICOLON>examples>,-O1,-O0>)
    target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release,Port>:${level}>
                                                 $<$<CONFIG:Sanitize>:-fno-sanitize=undefined>)
  endif()
  cloth_compile_options(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()
