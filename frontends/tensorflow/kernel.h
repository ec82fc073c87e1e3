#pragma once

#include "reference/interpreter/op_semantics.h"
#include "shardcheck/ir/tf_op.h"

namespace shardcheck {

/// One run of an op. The verifier has checked the number of operands, but not their ranks or
/// dtypes.
struct KernelCall {
  TfOp op;
  llvm::ArrayRef<Tensor> operands;
  KernelHost &host;

  const Tensor &operator[](size_t operand) const { return operands[operand]; }
  /// The declared dtype of a result.
  DType resultDType(unsigned result = 0) const;
};

struct Kernel {
  /// With the dialect: `tf.Sum`.
  llvm::StringRef name;
  /// Gives each result with its dtype. The interpreter rounds or wraps the elements (it leaves
  /// floats in f64 when asked to), and holds dtype and shape against the declared type.
  Tensors (*run)(const KernelCall &);
  Rounding rounding = Rounding::Exact;
  Decision decision = Decision::None;
  std::optional<RandomOperands> random = std::nullopt;

  /// Runs it without a device. Faults unless it is a function of its operands alone.
  Tensors runAlone(TfOp op, llvm::ArrayRef<Tensor> operands) const;
};

/// The kernel of a row of the op table, or null. Ops that the interpreter runs itself (control
/// flow, collectives, transfers, checkpoints) have none here; see `semanticsOf`.
const Kernel *findKernel(const OpInfo &op);

} // namespace shardcheck
