# Pango is opened when the first words are set, since linking it would slow every start. So only its headers are
# needed here, and a program that links the library needs nothing of it.
pkg_check_modules(whorl_pango REQUIRED pangocairo>=1.48 pangoft2)
pkg_get_variable(pango_folder pangocairo libdir)
if(APPLE)
    set(pango_file libpangocairo-1.0.0.dylib)
else()
    set(pango_file libpangocairo-1.0.so.0)
endif()
target_include_directories(whorl_cold SYSTEM PRIVATE ${whorl_pango_INCLUDE_DIRS})
target_link_libraries(whorl PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(whorl_cold PRIVATE WHORL_PANGO_FOLDER="${pango_folder}" WHORL_PANGO_FILE="${pango_file}")
