# find_package(shardcheck) gives the libraries shardcheck::support, ::ir, ::reference, ::frontends,
# ::passes, ::conformance and ::fuzz, and the programs
# shardcheck::shardcheck and shardcheck::shardcheck-opt.

# LLVM's package probes the system with the C compiler.
enable_language(C)
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 NO_MODULE)
include(${CMAKE_CURRENT_LIST_DIR}/mlir.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/shardcheck-targets.cmake)
