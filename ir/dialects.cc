#include "shardcheck/ir/dialects.h"

#include "ir/table_op.h"
#include "support/opaque_types.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck {
namespace {

class TfOpaqueTypes final : public OpaqueTypes {
public:
  using OpaqueTypes::OpaqueTypes;

  std::optional<OpaqueElement> classify(Type element) const override {
    if (isa<tf_type::StringType>(element))
      return OpaqueElement::String;
    if (isa<tf_type::ResourceType>(element))
      return OpaqueElement::VariableHandle;
    return isa<tf_type::VariantType>(element) ? std::optional(OpaqueElement::List) : std::nullopt;
  }
  Type typeOf(OpaqueElement element) const override {
    if (element == OpaqueElement::String)
      return tf_type::StringType::get(getContext());
    if (element == OpaqueElement::VariableHandle)
      return tf_type::ResourceType::get(getContext(), {});
    return tf_type::VariantType::get(getContext(), {});
  }
  ArrayRef<TensorType> contentsOf(Type element) const override {
    if (auto resource = dyn_cast<tf_type::ResourceType>(element))
      return resource.getSubtypes();
    auto variant = dyn_cast<tf_type::VariantType>(element);
    return variant ? variant.getSubtypes() : ArrayRef<TensorType>();
  }
};

} // namespace

void registerDialects(DialectRegistry &registry) {
  registry.insert<TfDialect, tf_type::TfTypeDialect, tf_device::TfDeviceDialect,
                  tf_executor::TfExecutorDialect, dtensor::DTensorDialect, func::FuncDialect,
                  arith::ArithDialect>();
  registry.addExtension(+[](MLIRContext *, tf_type::TfTypeDialect *dialect) {
    dialect->addInterfaces<TfOpaqueTypes>();
  });
  // Passes build `tf` ops in modules that may hold none.
  registry.addExtension(
      +[](MLIRContext *context, func::FuncDialect *) { context->loadDialect<TfDialect>(); });
}

void loadDialects(MLIRContext &context) {
  if (context.getLoadedDialect<tf_executor::TfExecutorDialect>())
    return;
  DialectRegistry registry;
  registerDialects(registry);
  context.appendDialectRegistry(registry);
  context.loadAllAvailableDialects();
  context.printOpOnDiagnostic(false);
}

std::unique_ptr<MLIRContext> createContext(const Limits &limits) {
  auto context = std::make_unique<MLIRContext>(MLIRContext::Threading::DISABLED);
  loadDialects(*context);
  setLimits(*context, limits);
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
  if (!isResource(type))
    return dyn_cast<TensorType>(type);
  ArrayRef<TensorType> subtypes =
      cast<tf_type::ResourceType>(cast<TensorType>(type).getElementType()).getSubtypes();
  return subtypes.size() == 1 ? subtypes.front() : nullptr;
}

} // namespace shardcheck
