cmake_minimum_required(VERSION 3.21)
project(whorl VERSION 0.2.1 DESCRIPTION "Draws spiral chessboard patterns, exactly and fast" LANGUAGES CXX)

option(WHORL_TESTS "Build the tests and the benchmark" ON)
option(WHORL_PORTABLE "Build only what needs no files, threads or picture libraries" OFF)
option(WHORL_UNITY "Compile the files of each folder as one" ON)
option(WHORL_FUZZ "Build the libFuzzer target" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-adds would round differently from one processor to the next.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
add_compile_definitions(ZLIB_CONST)

include(cmake/dependencies.cmake)
include(cmake/built_in.cmake)

# The standard library's headers take longer to compile than most files do.
function(whorl_precompile target)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <bit> <chrono> <cmath> <deque> <filesystem>
        <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span> <string> <variant> <vector>
        <fmt/format.h> ${ARGN})
endfunction()

# Headers and templates take most of the time, so the files of a folder are compiled as one. Their names in unnamed
# namespaces must therefore differ. A file that Highway includes once for each kind of vector stays by itself.
function(whorl_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WHORL_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS ARGN)
        file(STRINGS ${file} highway REGEX "HWY_TARGET_INCLUDE" LIMIT_COUNT 1)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(NOT highway)
            set_property(SOURCE ${file} PROPERTY UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# Makes a library of those `sources` whose paths in src/ match a pattern, and takes them from the list.
function(whorl_library target kind pattern)
    add_library(${target} ${kind})
    set(taken ${sources})
    list(FILTER taken INCLUDE REGEX "^(${pattern})")
    list(REMOVE_ITEM sources ${taken})
    set(sources ${sources} PARENT_SCOPE)
    list(TRANSFORM taken PREPEND ${PROJECT_SOURCE_DIR}/src/)
    whorl_sources(${target} ${taken})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
    # The kernels need real vectors, and SSSE3 is the oldest kind that every Highway has. AVX2 is chosen at run time.
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        target_compile_options(${target} PRIVATE -mssse3)
    endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/*.cpp)
if(WHORL_PORTABLE)
    list(FILTER sources INCLUDE REGEX "^(core|text|raster|puzzles|query|bare)/")
else()
    list(FILTER sources INCLUDE REGEX "^(core|text|raster|puzzles|query|system|print|batch)/")
endif()

# These files have their own vectors. The compiler's would load two numbers just stored as one, which stalls.
whorl_library(whorl_words OBJECT "core/engine/word/|core/bits/line_kernels")
target_compile_options(whorl_words PRIVATE -fno-tree-slp-vectorize -fno-tree-vectorize)
target_link_libraries(whorl_words PRIVATE ${whorl_core_dependencies})

whorl_library(whorl_core STATIC "core/|system/host|bare/")
target_sources(whorl_core PRIVATE $<TARGET_OBJECTS:whorl_words>)
whorl_precompile(whorl_core)
add_library(whorl::core ALIAS whorl_core)
set_target_properties(whorl_core PROPERTIES EXPORT_NAME core)
target_link_libraries(whorl_core PRIVATE ${whorl_core_dependencies})

# Pango is apart from the rest, because the program loads it late.
whorl_library(whorl STATIC "print/canvas/pango")
add_library(whorl::whorl ALIAS whorl)
target_link_libraries(whorl PUBLIC whorl_core PRIVATE ${whorl_dependencies} ${whorl_text_dependencies})

# Only the loops over cells and pixels gain from the slowest optimisations.
whorl_library(whorl_hot OBJECT "raster/|puzzles/|batch/tiles/|system/(deflate|png_writer)|query/answers/b_file")
target_precompile_headers(whorl_hot REUSE_FROM whorl_core)
target_link_libraries(whorl_hot PRIVATE ${whorl_dependencies})

whorl_library(whorl_cold OBJECT ".")
target_sources(whorl_cold PRIVATE ${built_in_source})
whorl_precompile(whorl_cold)
target_compile_options(whorl_cold PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(whorl_cold PRIVATE ${whorl_dependencies})
find_path(WHORL_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(whorl_cold SYSTEM PRIVATE ${WHORL_UTFCPP})

set(whorl_objects $<TARGET_OBJECTS:whorl_hot> $<TARGET_OBJECTS:whorl_cold>)
target_sources(whorl PRIVATE ${whorl_objects})

# A project that fetches whorl gets only the library.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The program and the tests see the library's internal headers too.
add_library(whorl_internals INTERFACE)
target_include_directories(whorl_internals INTERFACE src)
target_link_libraries(whorl_internals INTERFACE whorl ${whorl_dependencies})

if(WHORL_PORTABLE)
    add_executable(whorl_portable tests/portable/ask.cpp)
    target_link_libraries(whorl_portable PRIVATE whorl_internals)
    return()
endif()

find_package(CLI11 REQUIRED)
# As a target of their own, these need not wait for the checker and the modules, which come with the program.
add_library(whorl_commands OBJECT)
file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
whorl_sources(whorl_commands ${program_sources})
target_include_directories(whorl_commands PRIVATE src)
target_link_libraries(whorl_commands PRIVATE whorl_core ${whorl_dependencies} CLI11::CLI11 ${CMAKE_DL_LIBS})
target_compile_options(whorl_commands PRIVATE $<$<CONFIG:Release>:-O1>)
whorl_precompile(whorl_commands)
add_executable(whorl_program ${whorl_objects})
set_target_properties(whorl_program PROPERTIES OUTPUT_NAME whorl)
target_link_libraries(whorl_program PRIVATE whorl_commands)

add_subdirectory(checker)

include(cmake/modules.cmake)
include(cmake/install.cmake)
if(WHORL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
include(cmake/python.cmake)
