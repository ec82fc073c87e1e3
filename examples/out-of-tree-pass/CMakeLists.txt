cmake_minimum_required(VERSION 3.25)
project(delay-all-reduce LANGUAGES CXX)

find_package(shardcheck 0.1 REQUIRED)
find_package(GTest REQUIRED)
find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
enable_testing()

add_library(delay-all-reduce delay_all_reduce.cc)
target_link_libraries(delay-all-reduce PUBLIC shardcheck::ir MLIRPass)

add_executable(example-opt example_opt.cc)
target_link_libraries(example-opt delay-all-reduce MLIROptLib)

add_executable(delay-all-reduce-test delay_all_reduce_test.cc)
target_link_libraries(delay-all-reduce-test delay-all-reduce shardcheck::conformance
                      GTest::gtest_main)

add_test(NAME googletest COMMAND delay-all-reduce-test)
add_test(NAME lit COMMAND ${LIT} -v ${PROJECT_SOURCE_DIR}/test -D build=${PROJECT_BINARY_DIR}
         --path $<TARGET_FILE_DIR:shardcheck::shardcheck> --path ${PROJECT_BINARY_DIR}
         --path ${LLVM_TOOLS_BINARY_DIR})
