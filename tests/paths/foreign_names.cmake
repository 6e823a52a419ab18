# Reads and writes each kind of file under names that no one code page of Windows holds.
cmake_minimum_required(VERSION 3.22)

function(sim expected)
  execute_process(COMMAND ${SIM} ${ARGN} WORKING_DIRECTORY ${WORK} RESULT_VARIABLE status
                  OUTPUT_VARIABLE output ERROR_VARIABLE output ENCODING UTF-8)
  if(NOT "${status}: ${output}" MATCHES "${expected}")
    message(FATAL_ERROR "sim ${ARGN} ended with ${status}: ${output}")
  endif()
endfunction()

function(expect_files)
  foreach(name IN LISTS ARGN)
    file(SIZE "${WORK}/${name}" size)
    if(size EQUAL 0)
      message(FATAL_ERROR "${name} is empty")
    endif()
  endforeach()
endfunction()

set(folder "Ткань é 布")
file(REMOVE_RECURSE ${WORK})
file(WRITE "${WORK}/${folder}/σημαία.cloth" "Fabric silk\nShape 四角.obj\nTexture узор.png\n")
file(COPY_FILE ${CLOTHS}/square.obj "${WORK}/${folder}/四角.obj")
file(COPY_FILE ${CLOTHS}/banner.png "${WORK}/${folder}/узор.png")
set(scene "${folder}/σημαία.cloth")

sim("^0: .*σημαία.cloth: ok" check ${scene})
sim("^0: " run ${scene} --frames 2 --out ${folder}/ü.glb --out ${folder}/ü.pc2 --out ${folder}/ж%d.obj --out ${folder}/姿.cloth)
expect_files(${folder}/ü.glb ${folder}/ü.pc2 ${folder}/ж2.obj ${folder}/姿.cloth)
sim("^0: " check ${folder}/姿.cloth)
sim("^2: .*нет.cloth.*no such file" check ${folder}/нет.cloth)
sim("^1: .*нет/a.obj.*its folder does not exist" run ${scene} --frames 0 --out нет/a.obj)

# A machine with neither EGL nor a graphics driver for a window, as a rented Windows or Mac is, cannot draw.
execute_process(COMMAND ${SIM} render --devices OUTPUT_VARIABLE devices)
if(devices MATCHES "^window +cannot" AND CMAKE_HOST_SYSTEM_NAME MATCHES "Windows|Darwin")
  message(NOTICE "Drawing is left out. ${devices}")
  return()
endif()
sim("^0: " render ${scene} --frames 0 --size 320x240 --out ${folder}/絵.png)
expect_files(${folder}/絵.png)
