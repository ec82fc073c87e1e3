#include "frontends/tensorflow/edits/edits.h"
#include "frontends/tensorflow/recipes/layouts.h"
#include "ir/annotations.h"
#include "reference/tensor/dtype.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace shardcheck::edits {
namespace {

/// The ops under a function or a module, the last first, without terminators and constants.
SmallVector<Operation *> opsUnder(Operation *root) {
  SmallVector<Operation *> ops;
  root->walk([&](Operation *op) {
    if (op != root && op->getNextNode() && !isa<func::FuncOp>(op) && !TfOp(op).is("tf.Const"))
      ops.push_back(op);
  });
  std::ranges::reverse(ops);
  return ops;
}

/// A tensor that can go into a program or come out of it.
bool isData(Value value) {
  std::optional<DType> dtype = dtypeOf(value.getType());
  return dtype && dtype != DType::Resource && dtype != DType::Variant;
}

void setResults(func::FuncOp entry, ValueRange values) {
  entry.front().back().setOperands(llvm::to_vector(values));
  entry.removeResAttrsAttr();
  entry.setType(FunctionType::get(entry.getContext(), entry.getArgumentTypes(),
                                  entry.front().back().getOperandTypes()));
}

/// The meshes that the arguments and the module name.
SmallVector<Mesh> meshesOf(func::FuncOp entry) {
  SmallVector<Mesh> meshes;
  auto add = [&](Attribute attr) {
    if (Mesh mesh = verifiedMesh(attr); !mesh.isEmpty() && !llvm::is_contained(meshes, mesh))
      meshes.push_back(mesh);
  };
  add(entry->getParentOp()->getAttr(annotation::defaultMesh));
  for (unsigned index = 0; index < entry.getNumArguments(); ++index)
    add(entry.getArgAttr(index, annotation::argMesh));
  return meshes;
}

void addArgumentFor(Value value, const Layout &layout, func::FuncOp entry) {
  Builder builder(entry.getContext());
  unsigned index = entry.getNumArguments();
  DictionaryAttr attrs = builder.getDictionaryAttr(
      {builder.getNamedAttr(annotation::argLayout, builder.getStringAttr(shortText(layout))),
       builder.getNamedAttr(annotation::argMesh, builder.getStringAttr(shortText(layout.mesh())))});
  if (succeeded(entry.insertArgument(index, value.getType(), attrs, value.getLoc())))
    value.replaceAllUsesWith(entry.getArgument(index));
}

/// An op's regions, or the bodies of the functions that it names.
SmallVector<Block *> bodiesOf(Operation *op) {
  SmallVector<Block *> bodies;
  for (Region &region : op->getRegions())
    if (region.hasOneBlock())
      bodies.push_back(&region.front());
  op->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
    auto function = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(op, symbol);
    if (function && function.getBody().hasOneBlock() && !function->isAncestor(op))
      bodies.push_back(&function.front());
  });
  return bodies;
}

/// A body takes the op's last operands: those after a condition or an index.
void replaceByBody(Operation *op, Block &body) {
  IRMapping mapping;
  mapping.map(body.getArguments(), op->getOperands().take_back(body.getNumArguments()));
  OpBuilder builder(op);
  for (Operation &inner : llvm::drop_end(body))
    builder.clone(inner, mapping);
  op->replaceAllUsesWith(llvm::map_to_vector(
      body.back().getOperands(), [&](Value value) { return mapping.lookupOrDefault(value); }));
  op->erase();
}

} // namespace

Edits cutAfterOp(func::FuncOp entry) {
  Edits edits;
  for (Operation &op :
       llvm::drop_end(entry.front(), std::min<size_t>(entry.front().getOperations().size(), 2))) {
    if (TfOp(&op).is("tf.Const") || !llvm::all_of(op.getResults(), isData))
      continue;
    edits.emplace_back([entry, &op]() mutable {
      setResults(entry, op.getResults());
      while (entry.front().back().getPrevNode() != &op)
        entry.front().back().getPrevNode()->erase();
    });
  }
  return edits;
}

Edits dropResult(func::FuncOp entry) {
  Edits edits;
  for (unsigned index = 0; index < entry.getNumResults(); ++index)
    edits.emplace_back([=]() mutable {
      if (succeeded(entry.eraseResults(BitVector(entry.getNumResults()).set(index))))
        entry.front().back().eraseOperand(index);
    });
  return edits;
}

Edits dropEffect(func::FuncOp entry) {
  Edits edits;
  for (Operation *op : opsUnder(entry->getParentOp()))
    if (op->use_empty())
      edits.emplace_back([=] { op->erase(); });
  return edits;
}

Edits bypassOp(func::FuncOp entry) {
  Edits edits;
  for (Operation *op : opsUnder(entry->getParentOp()))
    for (Value result : op->getResults())
      for (Value operand : op->getOperands()) {
        bool isReturned = llvm::all_of(
            result.getUsers(), [&](Operation *user) { return user == &entry.front().back(); });
        if (result.use_empty() ||
            (operand.getType() != result.getType() && !(isReturned && isData(operand))))
          continue;
        edits.emplace_back([=]() mutable {
          result.replaceAllUsesWith(operand);
          if (operand.getType() != result.getType())
            setResults(entry, entry.front().back().getOperands());
        });
      }
  return edits;
}

Edits replaceByArgument(func::FuncOp entry) {
  constexpr size_t layoutsTried = 13;
  Edits edits;
  SmallVector<Mesh> meshes = meshesOf(entry);
  for (Operation *op : opsUnder(entry))
    for (Value result : op->getResults()) {
      auto type = dyn_cast<RankedTensorType>(result.getType());
      if (result.use_empty() || !type || !type.hasStaticShape() || !isData(result) ||
          op->getNumResults() > 4)
        continue;
      for (Mesh mesh : meshes) {
        std::vector<Layout> layouts = layoutsOf(type.getShape(), mesh);
        for (const Layout &layout : ArrayRef(layouts).take_front(layoutsTried))
          edits.emplace_back([=] { addArgumentFor(result, layout, entry); });
      }
    }
  return edits;
}

Edits inlineBody(func::FuncOp entry) {
  Edits edits;
  for (Operation *op : opsUnder(entry))
    for (Block *body : bodiesOf(op))
      if (!body->empty() && body->getNumArguments() <= op->getNumOperands() &&
          body->back().getNumOperands() == op->getNumResults())
        edits.emplace_back([=] { replaceByBody(op, *body); });
  return edits;
}

Edits dropModuleAttribute(func::FuncOp entry) {
  Edits edits;
  Operation *module = entry->getParentOp();
  for (NamedAttribute attr : module->getDiscardableAttrs())
    if (attr.getName() != annotation::defaultMesh)
      edits.emplace_back([=] { module->removeAttr(attr.getName()); });
  return edits;
}

} // namespace shardcheck::edits
