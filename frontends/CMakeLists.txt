shardcheck_library(frontends shardcheck-ir shardcheck-reference MLIRTransformUtils
                   ${FARMHASH_LIBRARY} ${LEVELDB_LIBRARY} ${ISAL_LIBRARY})
