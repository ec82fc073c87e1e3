# What goes into a Python wheel. wheel_backend.py then adds the shared libraries.

# Beside the programs, since only there can they find the libraries that auditwheel adds.
install(TARGETS shardcheck shardcheck-opt RUNTIME DESTINATION shardcheck_programs COMPONENT wheel)
install(FILES python/launcher.py DESTINATION shardcheck_programs RENAME __init__.py COMPONENT wheel)

# The licences of the libraries that are linked in or carried along.
foreach(package libbz2-1.0 libcli11-dev libeigen3-dev libfarmhash-dev libisal2 libjemalloc2
                libleveldb1d libmlir-22-dev libprotozero-dev librandom123-dev libsleef3 libsnappy1v5
                libssl3 libstdc++6 libz3-4 libzip4 llvm-22-dev)
  install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt OPTIONAL
          DESTINATION ${SKBUILD_METADATA_DIR}/licenses/third-party COMPONENT wheel)
endforeach()

if(SHARDCHECK_PORTABLE)
  add_library(shardcheck-arc4random OBJECT cmake/arc4random.c)
  foreach(program shardcheck shardcheck-opt)
    target_link_libraries(${program} shardcheck-arc4random)
    # Z3 loads the machine's own libstdc++, which must not see this copy.
    target_link_options(${program} PRIVATE -static-libstdc++ -Wl,--exclude-libs,libstdc++.a)
  endforeach()
endif()
