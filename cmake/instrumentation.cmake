# The builds that ci/sanitize, ci/fuzz and ci/coverage make.

option(SHARDCHECK_SANITIZE "Build with ASan and UBSan, and for libFuzzer" OFF)
option(SHARDCHECK_COVERAGE "Count which lines of passes/ run" OFF)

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
