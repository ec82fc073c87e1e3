#include "passes/declarations.h"
#include "passes/tpu/tpu_ops.h"

#include <set>

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_TPUREORDERREPLICATEANDPARTITIONEDINPUTS
#include "passes/passes.h.inc"

namespace {

/// What a function's metadata says of the number of cores in a replica.
class CoreCounts {
public:
  explicit CoreCounts(func::FuncOp function) {
    function.walk([&](Operation *op) {
      if (!isReplicateMetadata(op) || !op->hasAttr("num_cores_per_replica"))
        return;
      int64_t count = TfOp(op).intAttr("num_cores_per_replica");
      all.insert(count);
      if (Attribute name = op->getAttr(replicationInfoAttr))
        byComputation[name] = count;
    });
  }

  /// That of the computation which uses the input, else that which all computations have.
  std::optional<int64_t> forInput(Operation *input) const {
    for (Operation *user : input->getUsers())
      for (Operation *op = user; op; op = op->getParentOp())
        if (auto known = byComputation.find(op->getAttr(replicationInfoAttr));
            known != byComputation.end())
          return known->second;
    return all.size() == 1 ? std::optional(*all.begin()) : std::nullopt;
  }

private:
  DenseMap<Attribute, int64_t> byComputation;
  std::set<int64_t> all;
};

constexpr int64_t maxCores = 1 << 16;

LogicalResult requireSamePartitioning(TfOp input, TfOp first, TfOp other, int64_t numCores) {
  if (other.name() != first.name())
    return input->emitOpError() << "expects all inputs from '" << first.name() << "' ops";
  StringRef cuts = first.is("tf.TPUPartitionedInput") ? "partition_dim" : "partition_dims";
  if (first.intAttr(cuts) != other.intAttr(cuts) || first.intsAttr(cuts) != other.intsAttr(cuts)) {
    auto describe = [&](TfOp op) {
      if (cuts == "partition_dim")
        return std::to_string(op.intAttr(cuts));
      return "[" + llvm::join(llvm::map_range(op.intsAttr(cuts), llvm::itostr), ", ") + "]";
    };
    return other->emitOpError() << "expects " << cuts << " = " << describe(first) << " but found "
                                << describe(other);
  }
  int64_t expected = other.boolAttr("is_packed") ? 1 : numCores;
  if (other->getNumOperands() != expected || expected == 0)
    return other->emitOpError() << "expects " << std::max<int64_t>(expected, 1)
                                << " operands but found " << other->getNumOperands();
  if (other.attr("_XlaSharding") != first.attr("_XlaSharding"))
    return input->emitOpError() << "expects all inputs from '" << first.name()
                                << "' ops to have identical XLA sharding";
  return success();
}

/// The number of cores, if the partitioned inputs of a replicated input can trade places with it.
FailureOr<int64_t> countCores(TfOp input, ArrayRef<TfOp> partitioned, const CoreCounts &counts) {
  TfOp first = *llvm::find_if(partitioned, isPartitionedInput);
  if (!llvm::all_of(partitioned, isPartitionedInput))
    return input->emitOpError() << "expects all inputs from '" << first.name() << "' ops";
  if (input.intAttr("index") != -1)
    return input->emitOpError() << "unsupported index = " << input.intAttr("index");

  std::optional<int64_t> numCores;
  if (first.is("tf.TPUPartitionedInputV2"))
    numCores = counts.forInput(input);
  if (!numCores && !first.boolAttr("is_packed"))
    numCores = first->getNumOperands();
  if (!numCores || (first.boolAttr("is_packed") && (*numCores < 1 || *numCores > maxCores)))
    return first->emitOpError("num cores per replica unavailable, metadata missing?");
  for (TfOp other : partitioned)
    if (failed(requireSamePartitioning(input, first, other, *numCores)))
      return failure();
  return *numCores;
}

/// The replicated input that hands each replica its piece for one core.
Value replicatePieces(OpBuilder &builder, TfOp input, ArrayRef<TfOp> partitioned, int64_t core) {
  auto isPacked = [](TfOp op) { return op.boolAttr("is_packed"); };
  auto pieces = llvm::map_to_vector(
      partitioned, [&](TfOp op) { return op->getOperand(isPacked(op) ? 0 : core); });
  Operation *perCore = builder.clone(*input);
  if (llvm::all_of(partitioned, isPacked) && llvm::all_equal(pieces)) {
    pieces.truncate(1);
    perCore->setAttr("is_packed", builder.getBoolAttr(true));
  }
  perCore->setOperands(pieces);
  perCore->getResult(0).setType(pieces.front().getType());
  return perCore->getResult(0);
}

LogicalResult reorder(TfOp input, const CoreCounts &counts) {
  auto partitioned = llvm::map_to_vector(
      input->getOperands(), [](Value operand) { return TfOp(operand.getDefiningOp()); });
  if (llvm::none_of(partitioned, isPartitionedInput))
    return success();
  FailureOr<int64_t> numCores = countCores(input, partitioned, counts);
  if (failed(numCores))
    return failure();

  OpBuilder builder(input);
  SmallVector<Value> perCore;
  for (int64_t core = 0; core < *numCores; ++core)
    perCore.push_back(replicatePieces(builder, input, partitioned, core));
  Operation *whole = builder.clone(*partitioned.front());
  whole->setOperands(perCore);
  whole->getResult(0).setType(input->getResult(0).getType());
  if (whole->hasAttr("is_packed"))
    whole->setAttr("is_packed", builder.getBoolAttr(false));
  input->replaceAllUsesWith(whole);
  input->erase();
  return success();
}

LogicalResult reorderAll(func::FuncOp function) {
  CoreCounts counts(function);
  auto visit = [&](Operation *op) -> WalkResult {
    return isReplicatedInput(op) ? reorder(op, counts) : success();
  };
  if (function.walk(visit).wasInterrupted())
    return failure();
  function.walk([](Operation *op) {
    if (isPartitionedInput(op) && op->use_empty())
      op->erase();
  });
  return success();
}

struct ReorderInputs : impl::TPUReorderReplicateAndPartitionedInputsBase<ReorderInputs> {
  void runOnOperation() override {
    auto visit = [](func::FuncOp function) -> WalkResult { return reorderAll(function); };
    if (getOperation()->walk(visit).wasInterrupted())
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
