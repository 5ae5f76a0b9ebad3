include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/whorl)
set_target_properties(whorl_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS whorl_program)
install(TARGETS whorl whorl_core EXPORT whorl-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/whorl TYPE INCLUDE)
install(EXPORT whorl-targets NAMESPACE whorl:: DESTINATION ${package_folder})
write_basic_package_version_file(whorl-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/whorl-config.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/whorl-config-version.cmake
    DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT whorl.1 DEPENDS whorl_program cmake/manual.cmake cmake/whorl.1.in
        COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:whorl_program> -P ${PROJECT_SOURCE_DIR}/cmake/manual.cmake)
    add_custom_target(whorl_manual ALL DEPENDS whorl.1)
    install(FILES ${PROJECT_BINARY_DIR}/whorl.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The whorl contributors")
set(CPACK_PACKAGE_DESCRIPTION "Pictures, diagrams and terms of OEIS A392177 and its relatives.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
# Only programs that link the library need these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libfmt-dev, libhwy-dev, libisal-dev, libpango1.0-dev, libpng-dev, libtomlplusplus-dev, nlohmann-json3-dev, pkg-config")
include(CPack)
