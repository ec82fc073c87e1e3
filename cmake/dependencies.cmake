find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "shardcheck needs MLIR 22, not ${LLVM_PACKAGE_VERSION}; set MLIR_DIR")
endif()
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)

# MLIR's targets pull in libLLVM.so, which takes 13 ms to load. The few archives needed take none.
set(archive ${LLVM_LIBRARY_DIR}/libLLVM)
string(TOUPPER "${LLVM_BUILD_TYPE}" llvm_configuration)
set_target_properties(LLVM PROPERTIES
  IMPORTED_LOCATION_${llvm_configuration} ${archive}Remarks.a
  INTERFACE_LINK_LIBRARIES "${archive}BitstreamReader.a;${archive}Support.a;${archive}Demangle.a")

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(CLI11 REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(FARMHASH_LIBRARY libfarmhash.a REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)
find_library(LEVELDB_LIBRARY leveldb REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

if(SHARDCHECK_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
  enable_testing()
endif()
