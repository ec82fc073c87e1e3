#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/emitter.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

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
  Value dense = emit.value("tf.SparseToDense", sparse.getType(),
                           {indices, shape, values, emit.splat({}, element, 0)});
  // The layout would otherwise go with the argument.
  if (Attribute layout = attributeOfArgument(sparse, annotation::argLayout);
      layout && !pinOf(sparse))
    dense.getDefiningOp()->setAttr(annotation::layout, emit.builder().getArrayAttr(layout));
  return dense;
}

/// The run time feeds the arguments by the names in `tf.entry_function`.
void renameInputs(func::FuncOp main, const BitVector &isSparse) {
  constexpr StringLiteral entryAttr = "tf.entry_function";
  NamedAttrList entry(main->getAttrOfType<DictionaryAttr>(entryAttr));
  auto inputs = dyn_cast_or_null<StringAttr>(entry.get("inputs"));
  if (!inputs)
    return;
  SmallVector<StringRef> before;
  inputs.getValue().split(before, ',', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  SmallVector<std::string> after;
  for (auto [position, name] : llvm::enumerate(before))
    if (position >= isSparse.size() || !isSparse[position])
      after.push_back(name.str());
  for (unsigned position : isSparse.set_bits())
    for (StringRef component : {"indices", "dense_shapes", "values"})
      after.push_back(llvm::formatv("op_input_sparse_{0}_{1}", component, position));
  entry.set("inputs", StringAttr::get(main.getContext(), llvm::join(after, ",")));
  main->setAttr(entryAttr, entry.getDictionary(main.getContext()));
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

  OpBuilder builder = OpBuilder::atBlockBegin(&main.front());
  for (unsigned position : isSparse.set_bits()) {
    BlockArgument argument = main.getArgument(position);
    Emitter emit(builder, argument.getLoc());
    argument.replaceAllUsesWith(densify(emit, main, argument));
  }
  renameInputs(main, isSparse);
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
