# Each file is a test of its own, so that they run side by side. Those of the extras need the environment that
# `scripts/setup ci` makes.
set(CLOTH_PYTHON_EXTRAS "" CACHE PATH "A Python environment with Gymnasium and scikit-build-core")

function(cloth_pytest name python)
  add_test(NAME Python.${name} COMMAND ${python} -m pytest -q ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python CLOTH_SIM=$<TARGET_FILE:sim>
                  CLOTH_BASE_PYTHON=${Python_EXECUTABLE} CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER})
  set_tests_properties(Python.${name} PROPERTIES LABELS python TIMEOUT 1200 ENVIRONMENT "${environment}")
endfunction()

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE "test_(.+)\\.py" "\\1" name ${file})
  cloth_pytest(${name} ${Python_EXECUTABLE} ${file})
endforeach()

if(CLOTH_PYTHON_EXTRAS)
  cloth_pytest(towel ${CLOTH_PYTHON_EXTRAS}/bin/python extras/test_towel.py)
  cloth_pytest(install ${CLOTH_PYTHON_EXTRAS}/bin/python extras/test_install.py)
endif()
