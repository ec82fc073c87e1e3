# The component `tools` is the two programs, and `development` the libraries with their package.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS shardcheck shardcheck-opt EXPORT shardcheck RUNTIME COMPONENT tools)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
# With the second folder, a header may also be named without its prefix.
set(includes ${CMAKE_INSTALL_INCLUDEDIR} ${CMAKE_INSTALL_INCLUDEDIR}/shardcheck)
foreach(name support ir reference frontends passes conformance fuzz)
  set_target_properties(shardcheck-${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS shardcheck-${name} EXPORT shardcheck
          INCLUDES DESTINATION ${includes} ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
endforeach()
install(DIRECTORY include/ ${PROJECT_BINARY_DIR}/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}
        FILES_MATCHING PATTERN *.h PATTERN *.h.inc)
target_compile_features(shardcheck-support INTERFACE cxx_std_20)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/shardcheck)
write_basic_package_version_file(shardcheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT shardcheck NAMESPACE shardcheck:: FILE shardcheck-targets.cmake
        DESTINATION ${package})
install(FILES cmake/shardcheck-config.cmake cmake/mlir.cmake
              ${PROJECT_BINARY_DIR}/shardcheck-config-version.cmake DESTINATION ${package})
