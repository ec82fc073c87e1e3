#pragma once

#include "reference/npz.h"

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck {

/// How far plain TensorFlow may be from our reference: it rounds each step inside an op to the
/// dtype, and we round only the result. A program that only moves data must agree exactly.
class KernelTolerance {
public:
  KernelTolerance(mlir::ModuleOp module, const NamedTensors &inputs);

  /// The first difference beyond the tolerance, in words; empty if there is none.
  std::string difference(const Tensor &ours, const Tensor &theirs) const;

private:
  double relative = 0;
  double inputScale = 0;
};

} // namespace shardcheck
