# whorl explore. cpp-httplib loads OpenSSL and Brotli, which would slow the start of every command. So the one file
# that uses it is a module, which the program opens when it needs it.
find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib) # Debian's package has only a pkg-config file
    pkg_check_modules(whorl_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::whorl_httplib)
endif()
add_library(whorl_http MODULE src/server/server.cpp)
set_target_properties(whorl_http PROPERTIES PREFIX "" OUTPUT_NAME whorl-http INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(whorl_http PRIVATE src)
target_link_libraries(whorl_http PRIVATE httplib::httplib Threads::Threads)
target_compile_options(whorl_http PRIVATE $<$<CONFIG:Release>:-O0>)
add_dependencies(whorl_program whorl_http)

include(GNUInstallDirs)
install(TARGETS whorl_http LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/whorl)
file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/whorl)
target_compile_definitions(whorl_commands PRIVATE
    WHORL_HTTP_FILE="$<TARGET_FILE_NAME:whorl_http>" WHORL_HTTP_FOLDER="${module_folder}")
target_link_libraries(whorl_program PRIVATE ${CMAKE_DL_LIBS})

if(WHORL_TESTS)
    foreach(part acts logic page server walk)
        add_test(NAME "explorer: the ${part}"
            COMMAND ${PROJECT_SOURCE_DIR}/tests/explorer/check ${part}.test.js $<TARGET_FILE:whorl_program>)
        set_tests_properties("explorer: the ${part}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 RESOURCE_LOCK npm)
    endforeach()
endif()
