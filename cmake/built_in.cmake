# Puts the data files into the library, so that the program needs no files of its own.
include(cmake/openseadragon.cmake)

set(entries "")
function(build_in name path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    set(entries "${entries}    {\"${name}\", R\"whorl(${text})whorl\"sv},\n" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} palettes/*.gpl data/* src/web/*)
foreach(file IN LISTS data_files)
    build_in(${file} ${PROJECT_SOURCE_DIR}/${file})
endforeach()
if(openseadragon_folder)
    build_in(openseadragon/script ${openseadragon_folder}/build/openseadragon/openseadragon.min.js)
    build_in(openseadragon/licence ${openseadragon_folder}/LICENSE.txt)
endif()

set(built_in_source ${PROJECT_BINARY_DIR}/built_in.cpp)
configure_file(cmake/built_in.cpp.in ${built_in_source} @ONLY)
set_source_files_properties(${built_in_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
