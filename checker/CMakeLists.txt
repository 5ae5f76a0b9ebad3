# It must not link the library: a referee reads this one file and trusts nothing else.
add_executable(whorl_check check.cpp)
set_target_properties(whorl_check PROPERTIES OUTPUT_NAME whorl-check RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(whorl_check PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(whorl_program whorl_check)

include(GNUInstallDirs)
install(TARGETS whorl_check)
install(FILES check.cpp TYPE DOC)
