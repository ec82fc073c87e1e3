#pragma once

#include "frontends/tensorflow/recipes/choices.h"
#include "shardcheck/ir/reader.h"

namespace shardcheck {

/// The seed of one run of a campaign, for its program and its inputs.
uint64_t seedOfRun(uint64_t campaignSeed, int64_t run);

/// A valid global program of at least `ops` ops, or with 0 of a few. Each program switches its own
/// subset of features on: op families, control flow, variables, further meshes, checkpoints, the
/// shapes that optimisations look for, and parts of models.
OwnedModule generateProgram(mlir::MLIRContext &context, Choices &choose, int64_t ops = 0);

/// The same for the TPU passes: a replicated program, before cluster formation.
OwnedModule generateReplicatedProgram(mlir::MLIRContext &context, Choices &choose, int64_t ops = 0);

} // namespace shardcheck
