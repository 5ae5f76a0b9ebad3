# The Python package, in python/ of the build folder. scripts/test and pip turn it on.
option(WHORL_PYTHON "Build the Python package" OFF)
if(NOT WHORL_PYTHON)
    return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

set(python_folder ${PROJECT_BINARY_DIR}/python)
pybind11_add_module(whorl_python NO_EXTRAS src/python/module.cpp)
target_link_libraries(whorl_python PRIVATE whorl_internals)
target_compile_options(whorl_python PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(whorl_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${python_folder}/whorl
    INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS whorl_python DESTINATION whorl COMPONENT python EXCLUDE_FROM_ALL)

file(GLOB python_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/python
    src/python/whorl/*.py src/python/whorl/*.pyi src/python/whorl/py.typed)
foreach(file IN LISTS python_files)
    configure_file(src/python/${file} ${python_folder}/${file} COPYONLY)
endforeach()

if(WHORL_TESTS)
    add_test(NAME "python: the package" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND Python::Interpreter -B -m pytest -q -p no:cacheprovider tests/python)
    set_tests_properties("python: the package" PROPERTIES TIMEOUT 900
        ENVIRONMENT "PYTHONPATH=${python_folder};WHORL_PROGRAM=$<TARGET_FILE:whorl_program>")
endif()
