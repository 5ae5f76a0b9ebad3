find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp helpers/*.cpp)
add_executable(whorl_tests ${test_sources})
target_include_directories(whorl_tests PRIVATE .)
target_link_libraries(whorl_tests PRIVATE whorl_internals Catch2::Catch2WithMain)
target_compile_definitions(whorl_tests PRIVATE
    WHORL_PROGRAM_FOLDER="$<TARGET_FILE_DIR:whorl_program>" WHORL_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(whorl_tests whorl_program)
catch_discover_tests(whorl_tests PROPERTIES SKIP_REGULAR_EXPRESSION "skipped:.*is.not.installed" TIMEOUT 900)

add_executable(whorl_bench bench/bench.cpp bench/conventional.cpp)
target_link_libraries(whorl_bench PRIVATE whorl_internals)
