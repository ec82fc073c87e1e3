shardcheck_library(support MLIRIR)
