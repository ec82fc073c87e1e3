cmake_minimum_required(VERSION 3.25)
# LLVM's package probes the system with the C compiler.
project(shardcheck VERSION 0.1.0 LANGUAGES C CXX)

option(SHARDCHECK_TESTS "Build the tests" ON)
option(SHARDCHECK_UNITY "Compile each folder as one unit, which suits a cold build" ON)
option(SHARDCHECK_PORTABLE "Link a wheel's programs for the oldest system that can run them" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions stay on: a checker that goes on after a broken invariant may say "agree".
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/instrumentation.cmake)
include(cmake/targets.cmake)

add_subdirectory(support)
add_subdirectory(ir)
add_subdirectory(reference)
add_subdirectory(frontends)
add_subdirectory(passes)
add_subdirectory(conformance)
add_subdirectory(fuzz)
add_subdirectory(tools)

if(SKBUILD)
  include(cmake/wheel.cmake)
else()
  include(cmake/install.cmake)
endif()

if(SHARDCHECK_TESTS)
  add_subdirectory(bench)
  foreach(folder cmake corpus docs examples frontends/hlo python tools)
    shardcheck_python_tests(${folder})
  endforeach()
endif()
