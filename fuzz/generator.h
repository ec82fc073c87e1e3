#pragma once

#include "frontends/choices.h"
#include "shardcheck/ir/reader.h"

namespace shardcheck {

/// The seed of one run of a campaign, for its program and its inputs.
uint64_t seedOfRun(uint64_t campaignSeed, int64_t run);

/// A valid global program of at least `ops` ops, or with 0 of a few. Each program switches its own
/// subset of features on: op families, control flow, variables, further meshes, checkpoints, the
/// shapes that optimisations look for, and parts of models.
OwnedModule generateProgram(mlir::MLIRContext &context, Choices &choose, int64_t ops = 0);

/// The same for HLO. The seed's remainder says which pair of an op and a class of shardings the
/// program aims at. Fails if the program is past the context's limits.
llvm::Expected<OwnedModule> generateHloProgram(mlir::MLIRContext &context, uint64_t seed,
                                               int64_t ops = 0);
/// A seed for that which goes through all pairs in turn, so that none waits for chance to reach it.
/// No run depends on another, so the runs can still be split among machines.
uint64_t seedOfHloRun(uint64_t campaignSeed, int64_t run);

/// The same as `generateProgram` for the TPU passes: a replicated program, before cluster
/// formation.
OwnedModule generateReplicatedProgram(mlir::MLIRContext &context, Choices &choose, int64_t ops = 0);

} // namespace shardcheck
