#include "passes/tpu/replicate.h"

#include "passes/tpu/tpu_ops.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

constexpr int64_t maxReplicas = 1 << 16;

/// The partitioned output that a value goes to, through identities or none; null if there is none.
Operation *partitionedOutputOf(Value value) {
  SmallVector<Value> copies = {value};
  while (!copies.empty()) {
    for (TfOp user : copies.pop_back_val().getUsers()) {
      if (user.is("tf.TPUPartitionedOutputV2"))
        return user;
      if (user.is("tf.Identity"))
        copies.push_back(user->getResult(0));
    }
  }
  return nullptr;
}

/// Makes a partitioned output use `source`, and erases the identities that only it used.
void bypassIdentities(Operation *partitioned, Value source) {
  TfOp copy = partitioned->getOperand(0).getDefiningOp();
  partitioned->setOperand(0, source);
  while (copy.is("tf.Identity") && copy->use_empty()) {
    TfOp earlier = copy->getOperand(0).getDefiningOp();
    copy->erase();
    copy = earlier;
  }
}

SmallVector<Operation *> replicatedOutputsOf(Value value) {
  return llvm::filter_to_vector(value.getUsers(), isReplicatedOutput);
}

class Replicator {
public:
  Replicator(tf_device::ClusterOp cluster, int64_t numReplicas, int64_t numCores)
      : cluster(cluster), numReplicas(numReplicas), numCores(numCores), builder(cluster) {}

  LogicalResult run() {
    if (failed(collectInputs()))
      return failure();
    for (Value result : cluster.getResults())
      if (failed(collectOutputs(result)))
        return failure();
    connectOutputs(createReplicate());
    return success();
  }

private:
  /// A value that the replicate op returns in whole, or cut up for the cores.
  struct Output {
    Value whole;
    /// One partitioned output for each replica, or none.
    SmallVector<Operation *> partitioned;
  };

  LogicalResult collectInputs() {
    SetVector<Value> used;
    getUsedValuesDefinedAbove(cluster.getRegion(), cluster.getRegion(), used);
    SetVector<Operation *> inputs;
    for (Value value : used) {
      TfOp source = value.getDefiningOp();
      if (isReplicatedInput(source))
        inputs.insert(source);
      if (!isPartitionedInput(source))
        continue;
      if (source->getNumOperands() != numCores && !source.boolAttr("is_packed"))
        return source->emitOpError()
               << "requires " << numCores << " operands but found " << source->getNumOperands();
      for (Value piece : source->getOperands()) {
        if (!isReplicatedInput(piece.getDefiningOp()))
          continue;
        inputs.insert(piece.getDefiningOp());
        partitionedInputs.insert(source);
      }
    }
    for (bool packed : {false, true})
      for (TfOp input : inputs)
        if (input.boolAttr("is_packed") == packed)
          replicatedInputs.push_back(input);
    for (TfOp input : replicatedInputs)
      if (int64_t needed = input.boolAttr("is_packed") ? 1 : numReplicas;
          input->getNumOperands() != needed)
        return input->emitOpError() << "requires " << needed << " operands";
    return success();
  }

  LogicalResult collectOutputs(Value whole) {
    size_t numBefore = outputs.size();
    for (Operation *replicated : replicatedOutputsOf(whole)) {
      if (replicated->getNumResults() != numReplicas)
        return replicated->emitOpError() << "requires " << numReplicas << " results";
      auto partitioned = llvm::map_to_vector(replicated->getResults(), partitionedOutputOf);
      llvm::erase(partitioned, nullptr);
      if (partitioned.empty())
        continue;
      if (failed(requireOnePerReplica(partitioned)))
        return failure();
      for (Operation *op : partitioned)
        bypassIdentities(op, whole);
      if (replicated->use_empty())
        replicated->erase();
      outputs.push_back({whole, partitioned});
    }
    size_t numPartitionedUses = (outputs.size() - numBefore) * numReplicas;
    if (!whole.hasNUses(numPartitionedUses) || numPartitionedUses == 0)
      outputs.push_back({whole, {}});
    return success();
  }

  LogicalResult requireOnePerReplica(ArrayRef<Operation *> partitioned) const {
    Operation *first = partitioned.front();
    if (std::ssize(partitioned) != numReplicas)
      return first->emitOpError() << "expected zero or " << numReplicas
                                  << " 'TPUPartitionedOutput' op(s), instead got "
                                  << partitioned.size();
    for (Operation *other : partitioned)
      if (!llvm::equal(other->getResultTypes(), first->getResultTypes()) ||
          other->getAttr("partition_dims") != first->getAttr("partition_dims"))
        return other->emitOpError("must partition as the outputs of the other replicas do");
    return success();
  }

  /// The operands of the replicate op. Its syntax needs those of an argument to have its type.
  SmallVector<Value> operandsOfInputs() {
    SmallVector<Value> operands;
    for (Operation *input : replicatedInputs) {
      Type type = argumentType(input);
      for (Value operand : input->getOperands())
        operands.push_back(
            operand.getType() == type
                ? operand
                : createOp(builder, input->getLoc(), "tf.Identity", type, operand)->getResult(0));
    }
    return operands;
  }

  static Type argumentType(Operation *input) {
    return llvm::all_equal(input->getOperandTypes()) ? input->getOperand(0).getType()
                                                     : input->getResult(0).getType();
  }

  tf_device::ReplicateOp createReplicate() {
    SmallVector<Type> resultTypes;
    for (const auto &[whole, partitioned] : outputs)
      for (Value value : partitioned.empty() ? ValueRange(whole) : partitioned[0]->getResults())
        resultTypes.append(numReplicas, value.getType());
    auto replicate = tf_device::ReplicateOp::create(builder, cluster.getLoc(), resultTypes,
                                                    operandsOfInputs(), numReplicas);
    Block *body = builder.createBlock(&replicate.getRegion());

    IRMapping inside;
    SmallVector<int64_t> mirrored;
    for (TfOp input : replicatedInputs) {
      if (input.boolAttr("is_mirrored_variable"))
        mirrored.push_back(body->getNumArguments());
      inside.map(input->getResult(0), body->addArgument(argumentType(input), input->getLoc()));
    }
    if (!mirrored.empty())
      replicate->setAttr("_mirrored_variable_indices", builder.getI64ArrayAttr(mirrored));
    // Copied, since other computations may use them too.
    for (Operation *input : partitionedInputs)
      builder.clone(*input, inside);
    cluster->moveBefore(body, body->end());
    cluster->walk([&](Operation *op) {
      for (OpOperand &use : op->getOpOperands())
        use.set(inside.lookupOrDefault(use.get()));
    });
    for (Operation *input : partitionedInputs)
      if (input->use_empty())
        input->erase();

    SmallVector<Value> returned;
    for (const auto &[whole, partitioned] : outputs) {
      if (partitioned.empty())
        returned.push_back(whole);
      else
        llvm::append_range(returned, builder.clone(*partitioned[0])->getResults());
    }
    tf_device::ReturnOp::create(builder, cluster.getLoc(), returned);
    return replicate;
  }

  void connectOutputs(tf_device::ReplicateOp replicate) {
    ValueRange rest = replicate.getResults();
    for (auto &[whole, partitioned] : outputs) {
      if (partitioned.empty()) {
        for (Operation *output : replicatedOutputsOf(whole)) {
          output->replaceAllUsesWith(rest.take_front(numReplicas));
          output->erase();
        }
        whole.replaceUsesWithIf(
            rest.front(), [&](OpOperand &use) { return !replicate->isAncestor(use.getOwner()); });
        rest = rest.drop_front(numReplicas);
        continue;
      }
      size_t numPieces = partitioned[0]->getNumResults();
      for (auto [replica, op] : llvm::enumerate(partitioned)) {
        for (OpResult piece : op->getResults())
          piece.replaceAllUsesWith(rest[(piece.getResultNumber() * numReplicas) + replica]);
        op->erase();
      }
      rest = rest.drop_front(numPieces * numReplicas);
    }
  }

  tf_device::ClusterOp cluster;
  int64_t numReplicas;
  int64_t numCores;
  OpBuilder builder;
  /// In order of first use, with the packed ones last.
  SmallVector<TfOp> replicatedInputs;
  /// Those that join pieces of replicated inputs.
  SetVector<Operation *> partitionedInputs;
  SmallVector<Output> outputs;
};

} // namespace

LogicalResult replicateCluster(tf_device::ClusterOp cluster, int64_t numReplicas,
                               int64_t numCores) {
  if (numReplicas < 1)
    return cluster.emitOpError("requires 'num_replicas' int attribute to be at least 1");
  if (numReplicas > maxReplicas)
    return cluster.emitOpError() << "has more than " << maxReplicas << " replicas";
  if (numReplicas > 1)
    return Replicator(cluster, numReplicas, numCores).run();

  for (Value result : cluster.getResults())
    for (Operation *output : replicatedOutputsOf(result))
      for (Value value : output->getResults())
        if (Operation *partitioned = partitionedOutputOf(value))
          bypassIdentities(partitioned, value);
  return success();
}

} // namespace shardcheck::passes
