# Somebody else's project. It uses an installed whorl, or fetches one if WHORL_GIT names a repository.
cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES CXX)

if(WHORL_GIT)
    include(FetchContent)
    FetchContent_Declare(whorl GIT_REPOSITORY ${WHORL_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(whorl)
else()
    find_package(whorl 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE whorl::whorl)

add_executable(core_only core_only.cpp)
target_link_libraries(core_only PRIVATE whorl::core)
