# Headers and templates take most of the time that a file takes to compile, so the files of a folder are compiled as
# one unit. Their names in unnamed namespaces must therefore differ.
#
# whorl_units(OUTPUT FILE...) sets OUTPUT to the units. A file that Highway includes once for each kind of vector stays
# by itself.
function(whorl_units output)
    set(units "")
    set(folders "")
    foreach(file IN LISTS ARGN)
        file(STRINGS ${file} highway REGEX "HWY_TARGET_INCLUDE" LIMIT_COUNT 1)
        if(highway)
            list(APPEND units ${file})
            continue()
        endif()
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        list(APPEND folders ${folder})
        string(APPEND text_${folder} "#include \"${file}\"\n")
    endforeach()
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/units/${folder}.cpp CONTENT "${text_${folder}}" @ONLY)
        list(APPEND units ${PROJECT_BINARY_DIR}/units/${folder}.cpp)
    endforeach()
    set(${output} ${units} PARENT_SCOPE)
endfunction()
