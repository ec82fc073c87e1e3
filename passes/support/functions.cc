#include "passes/support/functions.h"

#include "ir/annotations.h"
#include "passes/support/types.h"

using namespace mlir;

namespace shardcheck::passes {

func::FuncOp mainOf(ModuleOp module) {
  auto function = module.lookupSymbol<func::FuncOp>("main");
  return function && !function.isExternal() ? function : nullptr;
}

func::FuncOp functionTaking(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  auto function = argument ? dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp()) : nullptr;
  // It need not be of the entry block: expansion puts the new body in front of the old one.
  return function && argument.getArgNumber() < function.getNumArguments() ? function : nullptr;
}

Attribute attributeOfArgument(Value value, StringRef name) {
  func::FuncOp function = functionTaking(value);
  return function ? function.getArgAttr(cast<BlockArgument>(value).getArgNumber(), name) : nullptr;
}

bool isCall(TfOp op) {
  return op.is("tf.StatefulPartitionedCall") || op.is("tf.PartitionedCall") || op.is("func.call");
}

StringRef calleeAttrName(TfOp call) { return call.is("func.call") ? "callee" : "f"; }

LogicalResult requireOneBlock(func::FuncOp function) {
  if (function.getBody().hasOneBlock() && isa<func::ReturnOp>(function.front().back()))
    return success();
  return function.emitOpError("must be one block that ends in a return");
}

FailureOr<func::FuncOp> lookUpFunction(SymbolTable &symbols, Operation *user, StringRef name,
                                       size_t numArguments, size_t numResults) {
  auto function = symbols.lookup<func::FuncOp>(name);
  if (!function || function.isExternal())
    return user->emitOpError() << "names @" << name << ", which is not defined";
  if (failed(requireOneBlock(function)))
    return failure();
  if (function.getNumArguments() != numArguments || function.getNumResults() != numResults)
    return user->emitOpError() << "needs @" << name << " to have " << numArguments
                               << " arguments and " << numResults << " results";
  return function;
}

FailureOr<func::FuncOp> calleeOf(SymbolTable &symbols, TfOp call) {
  return lookUpFunction(symbols, call, call.stringAttr(calleeAttrName(call)),
                        call->getNumOperands(), call->getNumResults());
}

void updateSignature(func::FuncOp function) {
  Block &body = function.front();
  function.setType(FunctionType::get(function.getContext(), body.getArgumentTypes(),
                                     body.back().getOperandTypes()));
}

void recordGlobalShapes(func::FuncOp function, FunctionType global) {
  // Setting them one by one would rebuild the whole list each time.
  auto annotated = [&](ArrayAttr known, ArrayRef<Type> types) {
    SmallVector<DictionaryAttr> all;
    for (auto [index, type] : llvm::enumerate(types)) {
      NamedAttrList attributes(known ? cast<DictionaryAttr>(known[index]) : DictionaryAttr());
      attributes.set(annotation::argGlobalShape, shapeAttrOf(type));
      all.push_back(attributes.getDictionary(function.getContext()));
    }
    return all;
  };
  function.setAllArgAttrs(annotated(function.getAllArgAttrs(), global.getInputs()));
  function.setAllResultAttrs(annotated(function.getAllResultAttrs(), global.getResults()));
}

bool isRegionControlFlow(TfOp op) {
  return op->getNumRegions() > 0 &&
         (op.is("tf.IfRegion") || op.is("tf.CaseRegion") || op.is("tf.WhileRegion"));
}

LogicalResult verifyControlFlow(TfOp op) {
  bool loops = op.is("tf.WhileRegion");
  unsigned numResults = op->getNumResults();
  if (loops && op->getNumOperands() != numResults)
    return op->emitOpError("must have as many operands as results");
  for (Region &region : op->getRegions()) {
    unsigned arguments = loops ? numResults : 0;
    unsigned yielded = loops && region.getRegionNumber() == 0 ? 1 : numResults;
    if (region.getNumArguments() != arguments || region.front().back().getNumOperands() != yielded)
      return op->emitOpError() << "region #" << region.getRegionNumber() << " must take "
                               << arguments << " arguments and yield " << yielded << " values";
  }
  return success();
}

OpOperand &predicateOf(TfOp op) {
  return op.is("tf.WhileRegion") ? op->getRegion(0).front().back().getOpOperand(0)
                                 : op->getOpOperand(0);
}

SmallVector<OpOperand *, 2> sourcesOfResult(TfOp op, unsigned index) {
  auto yielded = [&](Region &region) { return &region.front().back().getOpOperand(index); };
  if (op.is("tf.WhileRegion"))
    return {&op->getOpOperand(index), yielded(op->getRegion(1))};
  return llvm::map_to_vector<2>(op->getRegions(), yielded);
}

Operation *cloneControlFlowShell(OpBuilder &builder, TfOp op, ArrayRef<unsigned> positions) {
  bool loops = op.is("tf.WhileRegion");
  OperationState state(op->getLoc(), op->getName());
  // Lists, such as `T` and `output_shapes`, have an entry for each of the old results.
  for (NamedAttribute attribute : op->getAttrDictionary())
    if (!isa<ArrayAttr>(attribute.getValue()))
      state.attributes.push_back(attribute);
  if (!loops)
    state.addOperands(op->getOperand(0));
  for (unsigned position : positions) {
    state.addTypes(op->getResult(position).getType());
    if (loops)
      state.addOperands(op->getOperand(position));
  }
  for (Region &region : op->getRegions()) {
    Block &block = state.addRegion()->emplaceBlock();
    for (unsigned position : loops ? positions : ArrayRef<unsigned>())
      block.addArgument(region.getArgument(position).getType(),
                        region.getArgument(position).getLoc());
  }
  return builder.create(state);
}

} // namespace shardcheck::passes
