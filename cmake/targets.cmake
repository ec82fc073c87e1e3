# How each folder becomes a library, a GoogleTest program and a lit suite.

# The environment that ci/test makes, with TensorFlow.
set(SHARDCHECK_PYTHON ${PROJECT_SOURCE_DIR}/build/venv/bin/python)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_PCH_EXTSUM=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
include_directories(SYSTEM ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/include
                    ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
# No fused multiply-add, so that results are the same on every processor.
add_compile_options(-Wall -Wextra -Werror -Wno-unused-parameter -Wno-missing-field-initializers
                    -ffp-contract=off "SHELL:-Xclang -fno-pch-timestamp")
add_link_options(-fuse-ld=lld -Wl,--gc-sections)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cc CONTENT "")
add_library(shardcheck-pch OBJECT ${PROJECT_BINARY_DIR}/empty.cc)
target_precompile_headers(shardcheck-pch PRIVATE
  <algorithm> <complex> <functional> <map> <mutex> <numeric> <optional> <span> <variant> <vector>
  <llvm/ADT/MapVector.h> <llvm/ADT/SetVector.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringSet.h>
  <llvm/ADT/StringSwitch.h> <llvm/Support/Error.h> <llvm/Support/FormatVariadic.h>
  <mlir/Bytecode/BytecodeOpInterface.h> <mlir/Dialect/Func/IR/FuncOps.h> <mlir/IR/Builders.h>
  <mlir/IR/BuiltinOps.h> <mlir/IR/IRMapping.h> <mlir/IR/OpImplementation.h> <mlir/Pass/Pass.h>
  <mlir/Pass/PassManager.h>)
# So that ccache shares objects between checkouts: the precompiled header and CMake's flags for it
# both hold the build folder's path.
set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
get_target_property(precompiled shardcheck-pch PRECOMPILE_HEADERS)
file(CONFIGURE OUTPUT CMakeFiles/shardcheck-pch.dir/cmake_pch.hxx.pch.sum
     CONTENT "${LLVM_PACKAGE_VERSION} ${precompiled}")

# Compiles the sources of each folder as one unit. Most of a small file's time goes into the
# templates of MLIR and of the standard library, which a unit instantiates once.
function(shardcheck_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SHARDCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "in_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# The library shardcheck-NAME, of every source under the current folder but those in test/ and the
# mains. The other arguments are what it links.
function(shardcheck_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cc)
  list(FILTER sources EXCLUDE REGEX "(^|/)test/|_main\\.cc$")
  add_library(shardcheck-${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/empty.cc)
  shardcheck_unity(shardcheck-${name} ${sources})
  target_link_libraries(shardcheck-${name} PUBLIC ${ARGN})
  target_precompile_headers(shardcheck-${name} REUSE_FROM shardcheck-pch)
  if(SHARDCHECK_TESTS)
    shardcheck_tests(${name})
  endif()
endfunction()

# test/*_test.cc become the program NAME-tests, and test/*.mlir and test/*.test the suite NAME-lit.
function(shardcheck_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cc)
  if(sources)
    add_executable(${name}-tests ${sources})
    shardcheck_unity(${name}-tests ${sources})
    target_link_libraries(${name}-tests shardcheck-${name} rapidcheck GTest::gmock_main)
    target_precompile_headers(${name}-tests REUSE_FROM shardcheck-pch)
    set_target_properties(${name}-tests PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test)
    add_test(NAME ${name}-tests COMMAND ${name}-tests --gtest_brief=1
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name}-tests PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endif()

  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS test/*.mlir test/*.test)
  if(scripts)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/lit.cfg.py.in lit/lit.cfg.py @ONLY)
    # The sanitizers make a program about ten times as slow.
    set(seconds $<IF:$<BOOL:${SHARDCHECK_SANITIZE}>,6000,600>)
    add_test(NAME ${name}-lit
             COMMAND ${LIT} -sv --timeout ${seconds} ${CMAKE_CURRENT_BINARY_DIR}/lit)
  endif()
endfunction()

# python/shardcheck/NAME.py as a string literal, in NAME_source.inc.
function(shardcheck_embed_python name)
  set(script ${PROJECT_SOURCE_DIR}/python/shardcheck/${name}.py)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(READ ${script} text)
  file(CONFIGURE OUTPUT ${name}_source.inc CONTENT "R\"python(@text@)python\"\n" @ONLY)
endfunction()

# FOLDER/test/test_*.py become the test FOLDER-pytest.
function(shardcheck_python_tests folder)
  add_test(NAME ${folder}-pytest COMMAND ${SHARDCHECK_PYTHON} -B -m pytest -q ${folder}/test
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${folder}-pytest PROPERTIES ENVIRONMENT_MODIFICATION
    "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY};SHARDCHECK_BUILD=set:${PROJECT_BINARY_DIR};GITHUB_ACTIONS=unset:")
endfunction()
