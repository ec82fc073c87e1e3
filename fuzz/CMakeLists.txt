shardcheck_library(fuzz shardcheck-conformance)

add_executable(shardcheck-faults faults_main.cc)
target_link_libraries(shardcheck-faults shardcheck-fuzz)
target_precompile_headers(shardcheck-faults REUSE_FROM shardcheck-pch)
