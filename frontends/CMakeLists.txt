shardcheck_library(frontends shardcheck-ir shardcheck-reference)
