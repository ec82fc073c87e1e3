shardcheck_library(frontends shardcheck-ir shardcheck-reference MLIRTransformUtils
                   ${FARMHASH_LIBRARY} ${LEVELDB_LIBRARY} ${ISAL_LIBRARY})

# The suites `models` and `regressions` are built in, so that `conform` needs no checkout.
file(GLOB programs CONFIGURE_DEPENDS ../corpus/models/*.mlir ../corpus/regressions/*.mlir
     ../corpus/findings/*/program.mlir)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${programs})
set(entries "")
foreach(program IN LISTS programs)
  file(READ ${program} text)
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${program})
  string(APPEND entries "{\"${path}\", R\"corpus(${text})corpus\"},\n")
endforeach()
file(CONFIGURE OUTPUT corpus_files.inc CONTENT "@entries@" @ONLY)

# And so is `hlo-regressions`.
file(GLOB programs CONFIGURE_DEPENDS ../corpus/findings/xla/*/program.hlo)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${programs})
set(entries "")
foreach(program IN LISTS programs)
  file(READ ${program} text)
  cmake_path(GET program PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  string(APPEND entries "{\"${name}\", R\"corpus(${text})corpus\"},\n")
endforeach()
file(CONFIGURE OUTPUT hlo_findings.inc CONTENT "@entries@" @ONLY)

# So are the workers, so that `--against` needs no package of ours.
shardcheck_embed_python(worker)
shardcheck_embed_python(_dump_hook)
shardcheck_embed_python(_xla_tool)
shardcheck_embed_python(_xla_worker)
shardcheck_embed_python(_shardy)
shardcheck_embed_python(_jax_script)
shardcheck_embed_python(_lax_calls)
