#pragma once

#include "frontends/choices.h"
#include "shardcheck/ir/reader.h"

namespace shardcheck::recipes {

/// The forms of TPU program that TensorFlow writes.
enum class TpuForm : uint8_t {
  /// With the ops that TensorFlow 2.10 has.
  Replicated,
  /// With `tf.TPUPartitionedInputV2` and `tf.TPUPartitionedOutputV2`.
  ReplicatedV2,
  /// Ops that are compiled for the TPU, with no metadata and no replicas.
  Unreplicated,
};

/// A valid program of about `steps` steps, before cluster formation: up to three computations of 1
/// to 8 replicas and 1 to 4 cores, with their ops mixed among each other's and the host's, and
/// variables that they share. It has one meaning: no cycle runs through a computation, and no
/// replica writes what another uses.
OwnedModule replicatedProgram(mlir::MLIRContext &context, Choices &choose, TpuForm form,
                              int64_t steps);

} // namespace shardcheck::recipes
