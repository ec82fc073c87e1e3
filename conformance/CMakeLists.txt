shardcheck_library(conformance shardcheck-frontends shardcheck-passes ${Z3_LIBRARY})
