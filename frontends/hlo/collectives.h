#pragma once

#include "ir/hlo/op.h"
#include "reference/interpreter/op_semantics.h"

namespace shardcheck::hlo {

/// The semantics of an op that involves other devices, or tells which device runs it: a collective,
/// the border of a manual region, or an id. Null for any other op.
const OpSemantics *findMeshSemantics(Op op);
/// The opcodes of those, without the custom calls.
llvm::ArrayRef<llvm::StringRef> meshOpcodes();

/// Two spellings of the call that takes values into a manual region, and two of the one that takes
/// them out.
inline constexpr llvm::StringRef manualBorderTargets[] = {
    "SPMDFullToShardShape", "xla.sdy.GlobalToLocalShape", "SPMDShardToFullShape",
    "xla.sdy.LocalToGlobalShape"};
/// Whether a custom call takes values into a manual region, and whether one takes them out.
bool entersManualRegion(Op op);
bool leavesManualRegion(Op op);

/// On either of those, once it handles a single value: that value's sharding outside the region.
inline constexpr llvm::StringLiteral outerShardingKey = "outer_sharding";

} // namespace shardcheck::hlo
