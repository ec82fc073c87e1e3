#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::python {

/// The call of `tf.raw_ops` that makes an op of the table, from its operands' Python names. It
/// gives a sequence if `givesSequence`, and else the op's one result, or nothing.
std::string rawOpCall(TfOp op, llvm::ArrayRef<std::string> operands);

bool givesSequence(const OpInfo &op);

} // namespace shardcheck::python
