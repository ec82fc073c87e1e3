#include "conformance/explain/stage.h"

#include "support/error.h"

#include "mlir/IR/SymbolTable.h"

namespace shardcheck::explain {
namespace {

/// Goes from callers to callees, so that a function is visited once however often it is called.
std::vector<ReachedOp> reachedOps(mlir::ModuleOp module, const Stage &stage) {
  mlir::SymbolTable functions(module);
  auto calleesOf = [&](mlir::Operation *op) {
    return llvm::map_to_vector(stage.frontEnd.calleesOf(op), [&](mlir::FlatSymbolRefAttr name) {
      return functions.lookup(name.getAttr());
    });
  };
  auto bodyOf = [](mlir::Operation *function) {
    return llvm::make_pointer_range(function->getRegion(0).front().without_terminator());
  };

  llvm::DenseMap<mlir::Operation *, int64_t> callsLeft;
  llvm::SmallVector<mlir::Operation *> queue{stage.signature.entry};
  for (size_t next = 0; next < queue.size(); ++next)
    for (mlir::Operation *op : bodyOf(queue[next]))
      for (mlir::Operation *callee : calleesOf(op))
        if (callsLeft[callee]++ == 0)
          queue.push_back(callee);

  queue.truncate(1);
  llvm::DenseMap<mlir::Operation *, ReachedOp> entered{{queue.front(), ReachedOp{.runs = 1}}};
  std::vector<ReachedOp> ops;
  for (size_t next = 0; next < queue.size(); ++next)
    for (mlir::Operation *op : bodyOf(queue[next])) {
      ReachedOp &reached = ops.emplace_back(entered.lookup(queue[next]));
      reached.op = op;
      reached.semantics = stage.frontEnd.semanticsOf(op);
      bool loops = reached.semantics && reached.semantics->action == Action::While;
      std::optional<int64_t> turns = loops ? stage.explainer.tripCountOf(op) : 1;
      for (auto [position, callee] : llvm::enumerate(calleesOf(op))) {
        ReachedOp &inner = entered[callee];
        bool testsOnceMore = loops && turns && position == 0;
        inner.runs +=
            reached.runs * (static_cast<double>(turns.value_or(1)) + (testsOnceMore ? 1 : 0));
        inner.isInLoop |= reached.isInLoop || loops;
        inner.isInUncountedLoop |= reached.isInUncountedLoop || !turns;
        if (--callsLeft[callee] == 0)
          queue.push_back(callee);
      }
    }
  return ops;
}

} // namespace

llvm::Expected<Stage> Stage::of(mlir::ModuleOp module) {
  const FrontEnd &frontEnd = frontEndOf(module);
  const Explainer *explainer = explainerOf(module);
  if (!explainer)
    return makeError("a program of {0}'s cannot be explained as a stage of another compiler",
                     frontEnd.name());
  llvm::Expected<Signature> signature = frontEnd.readSignature(module);
  if (!signature)
    return signature.takeError();
  Stage stage{frontEnd, *explainer, std::move(*signature), explainer->devicesOf(module)};
  stage.ops = reachedOps(module, stage);
  return stage;
}

std::string Stage::spellType(mlir::Value value, ShapeRef shape) const {
  std::optional<DType> dtype = dtypeOf(value.getType());
  return dtype ? signature.spellType(*dtype, shape)
               : llvm::formatv("{0}[{1:$[,]}]",
                               mlir::cast<mlir::ShapedType>(value.getType()).getElementType(),
                               llvm::iterator_range(shape))
                     .str();
}

ShapeRef declaredShape(mlir::Value value) {
  return mlir::cast<mlir::ShapedType>(value.getType()).getShape();
}

double bytesOf(mlir::Value value, ShapeRef shape) {
  // The types that have no dtype are the narrow ones.
  std::optional<DType> dtype = dtypeOf(value.getType());
  double bytes = dtype ? static_cast<double>(byteWidth(*dtype)) : 1;
  for (int64_t size : shape)
    bytes *= size < 0 ? 1 : static_cast<double>(size);
  return bytes;
}

} // namespace shardcheck::explain
