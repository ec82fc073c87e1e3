shardcheck_library(fuzz shardcheck-conformance)
