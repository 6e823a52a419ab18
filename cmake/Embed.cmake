# cloth_embed(TARGET FUNCTION FOLDER) builds the files of FOLDER into TARGET, so that an installed program
# needs no data folder. The target declares and calls, in namespace cloth:
#
#   std::span<const EmbeddedFile> FUNCTION();  // by name
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(cloth_embed target function folder)
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${folder}/[!.]*)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    # The list is a file of its own so that removing an entry rebuilds too.
    set(list ${CMAKE_CURRENT_BINARY_DIR}/${function}.txt)
    file(CONFIGURE OUTPUT ${list} CONTENT "${files}" @ONLY)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DNAME=${function} -DLIST=${list} -DSOURCE=${source}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${list} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

file(READ ${LIST} files)
string(STRIP "${files}" files)
set(entries "")
foreach(file IN LISTS files)
  get_filename_component(name ${file} NAME)
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(................................................................)" "\\1\"\n\"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "{\"${name}\", {\n\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${SOURCE} "#include <span>
#include \"core/embedded_file.hpp\"
namespace cloth {
std::span<const EmbeddedFile> ${NAME}() {
static constexpr EmbeddedFile kFiles[] = {
${entries}};
return kFiles;
}
}
")
