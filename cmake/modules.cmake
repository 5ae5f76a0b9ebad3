# cpp-httplib and Pango bring many libraries, which would slow the start of every command. So the one file that uses
# each is a module, which the program opens when it needs it.
include(GNUInstallDirs)

function(whorl_module name source)
    add_library(whorl_${name} MODULE ${source})
    set_target_properties(whorl_${name} PROPERTIES PREFIX "" OUTPUT_NAME whorl-${name} SUFFIX .so
        INSTALL_RPATH_USE_LINK_PATH ON)
    target_include_directories(whorl_${name} PRIVATE include src)
    target_link_libraries(whorl_${name} PRIVATE Threads::Threads ${ARGN})
    target_compile_options(whorl_${name} PRIVATE $<$<CONFIG:Release>:-O0>)
    add_dependencies(whorl_program whorl_${name})
    install(TARGETS whorl_${name} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/whorl)
endfunction()

find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib) # Debian's package has only a pkg-config file
    pkg_check_modules(whorl_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::whorl_httplib)
endif()
whorl_module(http src/server/server.cpp httplib::httplib)
whorl_module(text src/print/canvas/pango.cpp ${whorl_text_dependencies})

file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/whorl)
target_compile_definitions(whorl_commands PRIVATE WHORL_MODULE_FOLDER="${module_folder}")
