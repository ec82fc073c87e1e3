#pragma once

#include "frontends/front_end.h"

namespace shardcheck {

/// The entry of `corpus/findings` that a fault of this pass at this op looks like, if any.
std::optional<KnownFinding> findKnownDTensorFinding(llvm::StringRef pass, mlir::Operation *op);

} // namespace shardcheck
