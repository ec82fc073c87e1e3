shardcheck_library(tools shardcheck-conformance CLI11::CLI11)

add_executable(shardcheck-opt shardcheck_opt_main.cc)
target_link_libraries(shardcheck-opt shardcheck-passes MLIROptLib)
target_precompile_headers(shardcheck-opt REUSE_FROM shardcheck-pch)
