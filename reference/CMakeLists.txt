shardcheck_library(reference shardcheck-ir MLIRTransformUtils Eigen3::Eigen ${FARMHASH_LIBRARY}
                   ${ZIP_LIBRARY} ${LEVELDB_LIBRARY} ${ISAL_LIBRARY})
