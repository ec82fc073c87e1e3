shardcheck_library(conformance shardcheck-reference shardcheck-passes)

# The suites `models` and `regressions` are built in, so that `conform` needs no checkout.
file(GLOB programs CONFIGURE_DEPENDS ../corpus/models/*.mlir ../corpus/regressions/*.mlir)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${programs})
set(entries "")
foreach(program IN LISTS programs)
  file(READ ${program} text)
  string(REGEX MATCH "([^/]+)/([^/]+)\\.mlir$" matched ${program})
  string(APPEND entries "{\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", R\"corpus(${text})corpus\"},\n")
endforeach()
file(CONFIGURE OUTPUT corpus_files.inc CONTENT "@entries@" @ONLY)

# So is the TensorFlow worker, so that `--against tensorflow` needs no package of ours.
shardcheck_embed_python(worker)
