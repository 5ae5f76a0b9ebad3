# Builds and runs the C++ example of docs/library.md, which sees only the public headers.
set(page ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT example.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)

add_executable(whorl_library_example ${CMAKE_CURRENT_BINARY_DIR}/example.cpp)
target_link_libraries(whorl_library_example PRIVATE whorl::whorl)
add_test(NAME "docs: the C++ example of the library page works" COMMAND whorl_library_example)
set_tests_properties("docs: the C++ example of the library page works" PROPERTIES
    PASS_REGULAR_EXPRESSION "^0 2 5 9 11 \n.*Cancelled\\.\n$")
