shardcheck_library(reference shardcheck-support MLIRFuncDialect Eigen3::Eigen
                   ${ZIP_LIBRARY} ${SLEEF_LIBRARY})

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set_source_files_properties(math/avx2_product.cc math/avx2_functions.cc PROPERTIES
                              COMPILE_OPTIONS "-mavx2;-mfma" SKIP_PRECOMPILE_HEADERS ON)
  set_source_files_properties(math/avx512_product.cc PROPERTIES
                              COMPILE_OPTIONS "-mavx512f;-mavx512dq;-mfma" SKIP_PRECOMPILE_HEADERS ON)
endif()
