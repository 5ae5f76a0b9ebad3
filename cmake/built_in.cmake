# Puts the data files into the library, so that the program needs no files of its own.
set(entries "")
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} palettes/*.gpl data/* src/web/*)
foreach(file IN LISTS data_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND entries "    {\"${file}\", R\"whorl(${text})whorl\"sv},\n")
endforeach()

set(built_in_source ${PROJECT_BINARY_DIR}/built_in.cpp)
configure_file(cmake/built_in.cpp.in ${built_in_source} @ONLY)
set_source_files_properties(${built_in_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
