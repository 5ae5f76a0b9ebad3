cmake_minimum_required(VERSION 3.21)
project(whorl VERSION 0.1.0 DESCRIPTION "Draws spiral chessboard patterns, exactly and fast" LANGUAGES CXX)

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

include(cmake/dependencies.cmake)
include(cmake/built_in.cmake)


file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$")
add_library(whorl STATIC ${library_sources} ${built_in_source})
add_library(whorl::whorl ALIAS whorl)
set_target_properties(whorl PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(whorl PUBLIC cxx_std_20)
target_include_directories(whorl PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(whorl PRIVATE ${whorl_dependencies})
# Processors older than SSE4 get the portable kernels; each target costs build time.
target_compile_definitions(whorl PRIVATE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SCALAR)" HWY_BROKEN_EMU128=0)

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
add_executable(whorl_program ${program_sources})
set_target_properties(whorl_program PROPERTIES OUTPUT_NAME whorl)

target_link_libraries(whorl_program PRIVATE whorl_internals CLI11::CLI11)

include(cmake/install.cmake)
if(WHORL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
