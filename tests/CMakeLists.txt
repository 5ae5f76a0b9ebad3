find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp helpers/*.cpp)
add_executable(whorl_tests main.cpp)
whorl_sources(whorl_tests ${test_sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
target_include_directories(whorl_tests PRIVATE .)
target_link_libraries(whorl_tests PRIVATE whorl_internals Catch2::Catch2)
target_compile_definitions(whorl_tests PRIVATE
    WHORL_PROGRAM_FOLDER="$<TARGET_FILE_DIR:whorl_program>" WHORL_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
# Assertions are slow to optimise, and only the helpers loop.
target_compile_options(whorl_tests PRIVATE $<$<CONFIG:Release>:-Og>)
whorl_precompile(whorl_tests helpers/catch.hpp)
add_dependencies(whorl_tests whorl_program)
catch_discover_tests(whorl_tests PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)

add_subdirectory(library)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(whorl_bench)
whorl_sources(whorl_bench ${bench_sources})
target_link_libraries(whorl_bench PRIVATE whorl_internals)
target_compile_definitions(whorl_bench PRIVATE
    WHORL_PROGRAM="$<TARGET_FILE:whorl_program>" WHORL_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(whorl_bench whorl_program)

# Compiled in every build so that they stay right; scripts/fuzz links the fuzzer.
add_library(whorl_extras OBJECT fuzz/parsers.cpp outside/example.cpp outside/core_only.cpp portable/ask.cpp)
target_link_libraries(whorl_extras PRIVATE whorl_internals)
if(WHORL_FUZZ)
    add_executable(whorl_fuzz fuzz/parsers.cpp)
    target_link_libraries(whorl_fuzz PRIVATE whorl_internals)
    target_link_options(whorl_fuzz PRIVATE -fsanitize=fuzzer)
endif()

foreach(way installed fetched)
    add_test(NAME "outside: another project uses whorl ${way}"
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside/check ${way} ${PROJECT_BINARY_DIR})
    set_tests_properties("outside: another project uses whorl ${way}" PROPERTIES SKIP_RETURN_CODE 77
        ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR};CXX=${CMAKE_CXX_COMPILER}")
endforeach()

foreach(part acts logic page server tiles walk)
    add_test(NAME "explorer: the ${part}"
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/explorer/check ${part}.test.js $<TARGET_FILE:whorl_program>)
    set_tests_properties("explorer: the ${part}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 RESOURCE_LOCK npm)
endforeach()
