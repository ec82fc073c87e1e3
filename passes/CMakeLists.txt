set(LLVM_TARGET_DEFINITIONS passes.td)
mlir_tablegen(passes.h.inc -gen-pass-decls -name Sharding)
add_custom_target(shardcheck-passes-generated DEPENDS ${TABLEGEN_OUTPUT})

shardcheck_library(passes shardcheck-ir MLIRPass MLIRTransforms)
add_dependencies(shardcheck-passes shardcheck-passes-generated)
target_compile_options(shardcheck-passes PRIVATE ${SHARDCHECK_COVERAGE_FLAGS})
