cmake_minimum_required(VERSION 3.21)
project(whorl VERSION 0.2.1 DESCRIPTION "Draws spiral chessboard patterns, exactly and fast" LANGUAGES CXX)

option(WHORL_TESTS "Build the tests and the benchmark" ON)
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
include(cmake/units.cmake)

# The standard library's headers take longer to compile than most files do.
function(whorl_precompile target)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <bit> <chrono> <cmath> <deque> <filesystem>
        <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span> <string> <variant> <vector>
        <fmt/format.h> ${ARGN})
endfunction()

function(whorl_library target kind)
    add_library(${target} ${kind} ${ARGN})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
    # The kernels need real vectors, and SSSE3 is the oldest kind that every Highway has. AVX2 is chosen at run time.
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        target_compile_options(${target} PRIVATE -mssse3)
    endif()
endfunction()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/core/*.cpp)
whorl_units(core_units ${core_sources})
whorl_library(whorl_core STATIC ${core_units} src/system/host.cpp)
whorl_precompile(whorl_core)
add_library(whorl::core ALIAS whorl_core)
set_target_properties(whorl_core PROPERTIES EXPORT_NAME core)
target_link_libraries(whorl_core PRIVATE ${whorl_core_dependencies})
# These files have their own vectors. The compiler's would load two numbers just stored as one, which stalls.
set_property(SOURCE ${PROJECT_BINARY_DIR}/units/src/core/engine/word.cpp src/core/engine/word/lanes.cpp
    src/core/bits/line_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize -fno-tree-vectorize)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/text/*.cpp src/raster/*.cpp src/puzzles/*.cpp src/query/*.cpp
    src/system/*.cpp src/print/*.cpp src/batch/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/system/host")
whorl_units(library_units ${library_sources})

# Only the loops over cells and pixels gain from the slowest optimisations. The rest is a target of its own, because a
# precompiled header serves only one level.
set(cold_units ${library_units})
list(FILTER cold_units EXCLUDE REGEX "/src/(raster|batch/tiles|puzzles|system)")
list(REMOVE_ITEM library_units ${cold_units})
whorl_library(whorl_cold OBJECT ${cold_units} ${built_in_source})
whorl_precompile(whorl_cold)
target_compile_options(whorl_cold PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(whorl_cold PRIVATE ${whorl_dependencies})
find_path(WHORL_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(whorl_cold SYSTEM PRIVATE ${WHORL_UTFCPP})

whorl_library(whorl STATIC ${library_units} $<TARGET_OBJECTS:whorl_cold>)
target_precompile_headers(whorl REUSE_FROM whorl_core)
add_library(whorl::whorl ALIAS whorl)
target_link_libraries(whorl PUBLIC whorl_core PRIVATE ${whorl_dependencies})
include(cmake/text.cmake)

# A project that fetches whorl gets only the library.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The program and the tests see the library's internal headers too.
add_library(whorl_internals INTERFACE)
target_include_directories(whorl_internals INTERFACE src)
target_link_libraries(whorl_internals INTERFACE whorl ${whorl_dependencies})

find_package(CLI11 REQUIRED)
file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
whorl_units(program_units ${program_sources})
# As a target of their own, these need not wait for the checker and the server's module, which come with the program.
add_library(whorl_commands OBJECT ${program_units})
target_link_libraries(whorl_commands PRIVATE whorl_internals CLI11::CLI11)
target_compile_options(whorl_commands PRIVATE $<$<CONFIG:Release>:-O1>)
whorl_precompile(whorl_commands)
add_executable(whorl_program)
set_target_properties(whorl_program PROPERTIES OUTPUT_NAME whorl)
target_link_libraries(whorl_program PRIVATE whorl_commands)

add_subdirectory(checker)

include(cmake/explorer.cmake)
include(cmake/install.cmake)
if(WHORL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
include(cmake/python.cmake)
