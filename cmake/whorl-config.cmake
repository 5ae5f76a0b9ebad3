# The library is static, so a program links what it links.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/whorl-targets.cmake)
