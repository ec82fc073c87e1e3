# Finds MLIR, for this build and for users of the installed package.
find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "shardcheck needs MLIR 22, not ${LLVM_PACKAGE_VERSION}; set MLIR_DIR")
endif()

# MLIR's targets pull in libLLVM.so, which takes 13 ms to load. The few archives needed take none.
set(archive ${LLVM_LIBRARY_DIR}/libLLVM)
string(TOUPPER "${LLVM_BUILD_TYPE}" llvm_configuration)
set_target_properties(LLVM PROPERTIES
  IMPORTED_LOCATION_${llvm_configuration} ${archive}Remarks.a
  INTERFACE_LINK_LIBRARIES "${archive}BitstreamReader.a;${archive}Support.a;${archive}Demangle.a")
