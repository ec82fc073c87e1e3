shardcheck_library(fuzz shardcheck-conformance)
shardcheck_embed_python(cluster)

add_executable(shardcheck-faults faults_main.cc)
target_link_libraries(shardcheck-faults shardcheck-fuzz)
target_precompile_headers(shardcheck-faults REUSE_FROM shardcheck-pch)
if(SHARDCHECK_TESTS)
  # It ends with the last fault found, so only a miss pays for the wide margin of runs.
  add_test(NAME fuzz-faults COMMAND shardcheck-faults --no-reduce --runs 50000)
endif()

if(SHARDCHECK_SANITIZE)
  add_executable(shardcheck-libfuzzer libfuzzer_main.cc)
  target_link_options(shardcheck-libfuzzer PRIVATE -fsanitize=fuzzer)
else()
  # Only compiled, so that the usual build and the linter see it.
  add_library(shardcheck-libfuzzer OBJECT libfuzzer_main.cc)
endif()
target_link_libraries(shardcheck-libfuzzer shardcheck-fuzz)
target_precompile_headers(shardcheck-libfuzzer REUSE_FROM shardcheck-pch)
