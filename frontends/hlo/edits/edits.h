#pragma once

#include "frontends/hlo/listing/listing.h"

#include <functional>

// The ways in which the reducer tries to simplify HLO. None touches a constant or a computation on
// scalars, so a reduction keeps its identity, and indices that are promised to be unique stay so.
namespace shardcheck::hlo::edits {

using listing::Computation;
using listing::Instruction;
using listing::Module;

/// Changes a copy of the program for which it was listed. It may fault, and may leave dead code and
/// stale types.
using Edit = std::function<void(Module &)>;
using Edits = std::vector<Edit>;

/// Keeps one value as the only result.
Edits cutAfterOp(const Module &program);
Edits dropResult(const Module &program);
/// Uses a new parameter in place of a value.
Edits replaceByParameter(const Module &program);
/// Uses an op's operand in place of its result, or drops one operand of a concatenation.
Edits bypassOp(const Module &program);
/// Puts one body of a call, a conditional or a loop in its place.
Edits inlineBody(const Module &program);
/// Replicates one dimension or all, or puts the devices in their own order.
Edits simplifySharding(const Module &program);
/// Keeps only a part of the devices.
Edits shrinkMesh(const Module &program);
/// Moves one number of a window, a padding or a slice towards its default.
Edits simplifyAttribute(const Module &program);
/// Replaces one size by a smaller one, in one parameter or everywhere.
Edits shrinkSize(const Module &program);

/// Removes unused instructions, computations and parameters of the entry.
void removeDeadCode(Module &program);

/// Calls `visit` for each instruction of the entry and of the bodies of control flow. It gets a
/// function that adds an edit of that instruction, in its computation.
using LocalEdit = std::function<void(Instruction &, Computation &, Module &)>;
using AddEdit = llvm::function_ref<void(LocalEdit)>;
Edits editsOfEachOp(
    const Module &program,
    llvm::function_ref<void(const Instruction &, const Computation &, AddEdit)> visit);

/// A border of a manual region, or the constraint that says how that border cuts.
bool isOnManualBorder(const Instruction &op, const Computation &computation);

} // namespace shardcheck::hlo::edits
