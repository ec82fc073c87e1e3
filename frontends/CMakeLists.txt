shardcheck_library(frontends shardcheck-ir shardcheck-reference MLIRTransformUtils
                   ${FARMHASH_LIBRARY} ${LEVELDB_LIBRARY} ${ISAL_LIBRARY})
shardcheck_embed_python(_xla_hook)
shardcheck_embed_python(_xla_tool)
