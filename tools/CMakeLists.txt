shardcheck_library(tools shardcheck-fuzz CLI11::CLI11)
set_property(SOURCE flags.cc shardcheck_opt_main.cc
             PROPERTY COMPILE_DEFINITIONS SHARDCHECK_VERSION="${PROJECT_VERSION}")

add_executable(shardcheck shardcheck_main.cc)
target_link_libraries(shardcheck shardcheck-tools)
target_precompile_headers(shardcheck REUSE_FROM shardcheck-pch)

add_executable(shardcheck-opt shardcheck_opt_main.cc)
target_link_libraries(shardcheck-opt shardcheck-passes MLIROptLib)
target_precompile_headers(shardcheck-opt REUSE_FROM shardcheck-pch)

# It keeps ops of one size together, so that a walk over a large module misses the cache less. ASan
# has an allocator of its own.
if(NOT SHARDCHECK_SANITIZE)
  target_link_libraries(shardcheck ${JEMALLOC_LIBRARY})
  target_link_libraries(shardcheck-opt ${JEMALLOC_LIBRARY})
endif()
