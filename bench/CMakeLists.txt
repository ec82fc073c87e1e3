find_package(benchmark REQUIRED)
add_executable(shardcheck-bench EXCLUDE_FROM_ALL parts_main.cc)
target_link_libraries(shardcheck-bench shardcheck-conformance benchmark::benchmark)
target_precompile_headers(shardcheck-bench REUSE_FROM shardcheck-pch)
