#include "frontends/tensorflow/recipes/outline.h"

#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace shardcheck::recipes {
namespace {

SmallVector<Value> valuesFromAbove(Operation *op) {
  llvm::SetVector<Value> values;
  op->walk([&](Operation *inner) {
    for (Value operand : inner->getOperands())
      if (Operation *owner = operand.getParentRegion()->getParentOp();
          inner != op && (!owner || !op->isAncestor(owner)))
        values.insert(operand);
  });
  return values.takeVector();
}

Attribute outline(Block &body, ValueRange captured, bool returnsCaptured, ModuleOp module) {
  auto builder = OpBuilder::atBlockEnd(module.getBody());
  auto arguments = llvm::to_vector_of<Value>(body.getArguments());
  llvm::append_range(arguments, captured);
  auto returned = llvm::to_vector(body.back().getOperands());
  if (returnsCaptured)
    llvm::append_range(returned, captured);

  std::string name = "body" + std::to_string(module.getBody()->getOperations().size());
  auto function =
      func::FuncOp::create(builder, module.getLoc(), name,
                           builder.getFunctionType(ValueRange(arguments), ValueRange(returned)));
  function.setPrivate();
  builder.setInsertionPointToEnd(function.addEntryBlock());
  IRMapping mapping;
  mapping.map(arguments, function.getArguments());
  for (Operation &inner : body.without_terminator())
    builder.clone(inner, mapping);
  func::ReturnOp::create(builder, module.getLoc(), llvm::map_to_vector(returned, [&](Value value) {
                           return mapping.lookup(value);
                         }));
  return FlatSymbolRefAttr::get(function);
}

} // namespace

Operation *outlineBodies(Operation *op, ModuleOp module) {
  OpBuilder builder(op);
  StringRef name = TfOp(op).name();
  name.consume_back("Region");
  bool isLoop = name == "tf.While";
  SmallVector<Value> captured = valuesFromAbove(op);
  SmallVector<Attribute> functions;
  for (Region &region : op->getRegions())
    functions.push_back(outline(region.front(), captured, isLoop && !functions.empty(), module));

  NamedAttrList attributes(op->getAttrDictionary());
  ArrayRef<Attribute> unnamed = functions;
  for (const AttrInfo &attr : findOp(name)->attributes)
    if (attr.type == "func")
      attributes.set(attr.name,
                     attr.list ? builder.getArrayAttr(functions) : unnamed.consume_front());
  auto operands = llvm::to_vector(op->getOperands());
  llvm::append_range(operands, captured);
  Operation *outlined =
      createOp(builder, op->getLoc(), name,
               isLoop ? TypeRange(ValueRange(operands)) : TypeRange(op->getResultTypes()), operands,
               attributes.getAttrs());
  op->erase();
  return outlined;
}

} // namespace shardcheck::recipes
