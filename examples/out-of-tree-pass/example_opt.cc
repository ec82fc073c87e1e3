#include "delay_all_reduce.h"
#include "ir/dialects.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  shardcheck::registerDialects(registry);
  mlir::registerPass([] { return createDelayAllReduce(); });
  return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, "An example pass", registry));
}
