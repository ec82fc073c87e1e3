#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/emitter.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "passes/support/sparse_inputs.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORSPARSETENSORTODENSETENSOR
#include "passes/passes.h.inc"

namespace {

constexpr StringLiteral sparseMark = "tf._sparse";

/// Appends the components to the arguments, and builds the dense tensor from them.
Value densify(Emitter &emit, func::FuncOp main, BlockArgument sparse) {
  Type i64 = emit.builder().getI64Type();
  Type element = elementTypeOf(sparse);
  auto append = [&](ArrayRef<int64_t> shape, Type type) -> Value {
    unsigned position = main.getNumArguments();
    if (failed(main.insertArgument(position, RankedTensorType::get(shape, type), {}, emit.loc())))
      llvm_unreachable("a function takes any further argument");
    return main.getArgument(position);
  };
  Value indices = append({ShapedType::kDynamic, rankOf(sparse)}, i64);
  Value shape = append(rankOf(sparse), i64);
  Value values = append(ShapedType::kDynamic, element);
  return emit.value("tf.SparseToDense", sparse.getType(),
                    {indices, shape, values, emit.splat({}, element, 0)});
}

/// The layout would go with the argument, so a pin that names the argument keeps it. One that does
/// not fit is handed on as it is, for the pass that needs it to report.
void keepLayout(BlockArgument sparse, Value dense) {
  Builder builder(sparse.getContext());
  TfOp pin = pinOf(dense);
  Attribute declared = attributeOfArgument(sparse, annotation::argLayout);
  if (!pin && declared) {
    std::optional<Layout> layout = asLayout(declared);
    if (!layout || layout->rank() != rankOf(dense))
      return dense.getDefiningOp()->setAttr(annotation::layout, builder.getArrayAttr(declared));
    pin = insertPin(dense, *layout);
  }
  if (pin)
    pin->setAttr(annotation::fromArgIndex, builder.getI64IntegerAttr(sparse.getArgNumber()));
}

LogicalResult replaceSparseArguments(func::FuncOp main) {
  BitVector isSparse(main.getNumArguments());
  for (BlockArgument argument : main.getArguments()) {
    auto mark = dyn_cast_or_null<BoolAttr>(attributeOfArgument(argument, sparseMark));
    if (!mark || !mark.getValue())
      continue;
    if (!isa<RankedTensorType>(argument.getType()) ||
        !isa<IntegerType, FloatType, ComplexType, tf_type::StringType>(elementTypeOf(argument)) ||
        isResource(argument.getType()))
      return emitError(argument.getLoc(),
                       "a sparse argument must be a ranked tensor of numbers or strings");
    isSparse.set(argument.getArgNumber());
  }
  if (isSparse.none())
    return success();
  if (!SymbolTable::symbolKnownUseEmpty(main, main->getParentOp()))
    return main.emitOpError("has sparse arguments, and so must not be called");

  nameSparseComponents(main, isSparse);
  OpBuilder builder = OpBuilder::atBlockBegin(&main.front());
  for (unsigned position : isSparse.set_bits()) {
    BlockArgument argument = main.getArgument(position);
    Emitter emit(builder, argument.getLoc());
    Value dense = densify(emit, main, argument);
    argument.replaceAllUsesWith(dense);
    keepLayout(argument, dense);
  }
  isSparse.resize(main.getNumArguments());
  return main.eraseArguments(isSparse);
}

struct SparseArguments : impl::DTensorSparseTensorToDenseTensorBase<SparseArguments> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (main && failed(replaceSparseArguments(main)))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
