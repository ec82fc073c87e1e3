#pragma once

#include "shardcheck/ir/tf_op.h"

// What a proof needs to know of an op whose result it treats as an unknown function.
namespace shardcheck::formulas {

/// These answer for the methods of `DialectSemantics` with the same names.
std::string keyOf(TfOp op);
bool mayFailOnValues(TfOp op);

} // namespace shardcheck::formulas
