# The builds that ci/sanitize, ci/fuzz, ci/coverage and ci/profile make, and what the last is for.

option(SHARDCHECK_SANITIZE "Build with ASan and UBSan, and for libFuzzer" OFF)
option(SHARDCHECK_COVERAGE "Count which lines of passes/ run" OFF)
option(SHARDCHECK_COUNT_BRANCHES "Count which way each branch goes" OFF)

if(SHARDCHECK_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE -O1)
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(SHARDCHECK_COVERAGE)
  # Workers are killed, so the counters live in a mapped file.
  set(SHARDCHECK_COVERAGE_FLAGS -fprofile-instr-generate -fcoverage-mapping -fprofile-continuous)
  add_link_options(-fprofile-instr-generate)
endif()

# Counts name a static function by its file, and must fit any checkout.
add_compile_options("SHELL:-mllvm -static-func-full-module-prefix=false")
if(SHARDCHECK_COUNT_BRANCHES)
  add_compile_options(-fprofile-generate)
  add_link_options(-fprofile-generate)
elseif(CMAKE_BUILD_TYPE STREQUAL Release AND NOT SHARDCHECK_SANITIZE AND NOT SHARDCHECK_COVERAGE)
  set(archive ${CMAKE_CURRENT_LIST_DIR}/branch_counts.tar.xz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archive})
  # New counts get a new path, which has all code compiled again.
  file(SHA1 ${archive} version)
  set(counts ${PROJECT_BINARY_DIR}/branch_counts/${version})
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${counts})
  # Ninja compiles in the top folder, and ccache shares no objects across an absolute path.
  if(CMAKE_GENERATOR STREQUAL Ninja)
    cmake_path(RELATIVE_PATH counts BASE_DIRECTORY ${CMAKE_BINARY_DIR})
  endif()
  add_compile_options(
    -fprofile-use=${counts}/branch_counts.profdata
    # A function that has changed since is compiled without its counts.
    -Wno-backend-plugin
    # The counts come from small tensors, and must not slow the loops over large ones.
    "SHELL:-mllvm -pgso=false" "SHELL:-mllvm -loop-vectorize-with-block-frequency=false")
endif()
