shardcheck_library(passes shardcheck-ir MLIRPass MLIRTransforms)
