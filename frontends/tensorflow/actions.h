#pragma once

#include "reference/interpreter/dialect_semantics.h"
#include "shardcheck/ir/tf_op.h"

// The parts of TensorFlow's semantics that are no kernels. `OpSemantics` says what each is for.
namespace shardcheck {

Collective describeCollective(const OpCall &call, int64_t numPeers);
/// Whether the collective of this name combines values, and does not only move them.
bool reducesAcrossDevices(llvm::StringRef name);

Task runTransfer(const Step &step, Context context, Tensors &values);

Task runReplication(const Step &step, Context context, Tensors &values);
/// Whether the op of this name makes, joins or runs the replicas of a TPU computation.
bool handlesReplicas(llvm::StringRef name);
/// Whether an op belongs to TPU replication, in either form.
bool isReplicationOp(mlir::Operation *op);
ReplicaMarks findReplicaMarks(mlir::ModuleOp module);

void requestDomains(mlir::Operation *op, DomainRequests &requests);

} // namespace shardcheck
