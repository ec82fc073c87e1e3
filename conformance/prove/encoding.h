#pragma once

#include "reference/symbolic/term.h"

#include "llvm/ADT/MapVector.h"

#include <z3++.h>

namespace shardcheck::proving {

/// The terms of one question, as Z3's.
class Encoding {
public:
  explicit Encoding(z3::context &context) : context(context), facts(context) {}

  z3::expr value(symbolic::Term term);
  z3::expr truth(symbolic::Term condition);
  /// Implies that the terms are equal, if it holds for all values of the variables that they bind.
  z3::expr equality(symbolic::Term a, symbolic::Term b);
  /// What holds of all that has been encoded: its ranges, and that its tables are read on one
  /// device.
  z3::expr_vector background();

  /// In the order in which they came up.
  const llvm::MapVector<symbolic::Term, z3::expr> &encoded() const { return values; }

private:
  z3::expr integer(symbolic::Integer number);
  z3::expr encode(symbolic::Term term);
  z3::expr uninterpreted(const std::string &name, symbolic::Term term, symbolic::Index operands);
  z3::expr elementOfConstant(symbolic::Term read);
  z3::expr application(symbolic::Term term);

  z3::context &context;
  z3::expr_vector facts;
  llvm::MapVector<symbolic::Term, z3::expr> values;
  llvm::DenseMap<symbolic::Term, z3::expr> truths;
};

} // namespace shardcheck::proving
