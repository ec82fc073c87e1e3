shardcheck_library(reference shardcheck-ir Eigen3::Eigen ${ZIP_LIBRARY} ${FARMHASH_LIBRARY})
