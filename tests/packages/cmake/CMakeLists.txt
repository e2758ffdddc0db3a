# A user's project. It fetches the library if it is told where from, and finds it otherwise.
cmake_minimum_required(VERSION 3.21)
project(homework LANGUAGES CXX)

if(QUEENS_URL)
  include(FetchContent)
  FetchContent_Declare(queens GIT_REPOSITORY "${QUEENS_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(queens)
else()
  find_package(queens 0.1 REQUIRED)
endif()

add_executable(homework homework.cpp)
target_link_libraries(homework PRIVATE queens::queens)
