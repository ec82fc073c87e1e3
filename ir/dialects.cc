#include "ir/dialects.h"

#include "ir/table_op.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck {

void registerDialects(DialectRegistry &registry) {
  registry.insert<TfDialect, tf_type::TfTypeDialect, tf_device::TfDeviceDialect,
                  tf_executor::TfExecutorDialect, dtensor::DTensorDialect, func::FuncDialect,
                  arith::ArithDialect>();
  // Passes build `tf` ops in modules that may hold none.
  registry.addExtension(
      +[](MLIRContext *context, func::FuncDialect *) { context->loadDialect<TfDialect>(); });
}

std::unique_ptr<MLIRContext> createContext() {
  DialectRegistry registry;
  registerDialects(registry);
  auto context = std::make_unique<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  context->loadAllAvailableDialects();
  context->printOpOnDiagnostic(false);
  return context;
}

bool isResource(Type type) {
  // Much faster than asking a `TensorType`, and nearly every type is ranked.
  if (auto ranked = dyn_cast<RankedTensorType>(type))
    return isa<tf_type::ResourceType>(ranked.getElementType());
  auto tensor = dyn_cast<UnrankedTensorType>(type);
  return tensor && isa<tf_type::ResourceType>(tensor.getElementType());
}

TensorType valueTypeOf(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  if (!isResource(type))
    return tensor;
  ArrayRef<TensorType> subtypes =
      cast<tf_type::ResourceType>(tensor.getElementType()).getSubtypes();
  return subtypes.size() == 1 ? subtypes.front() : nullptr;
}

} // namespace shardcheck
