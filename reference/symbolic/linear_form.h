#pragma once

#include "reference/symbolic/term.h"

namespace shardcheck::symbolic {

/// These throw `Unsupported` where they would overflow.
Integer checkedSum(Integer a, Integer b);
Integer checkedProduct(Integer a, Integer b);
/// The divisor must be positive.
inline Integer floorDivide(Integer a, Integer b) { return (a / b) - (a % b < 0); }
inline Integer magnitudeOf(Integer a) { return a < 0 ? -a : a; }
Integer commonDivisor(Integer a, Integer b);

/// An integer term taken apart, as multiples of terms that are no sums, plus an offset.
class LinearForm {
public:
  struct Multiple {
    Term atom;
    Integer factor;
  };

  LinearForm(TermPool &pool, Integer constant) : constant(constant), pool(&pool) {}
  explicit LinearForm(Term term) : pool(term->pool) { add(term, 1); }

  LinearForm &add(Term term, Integer factor);
  LinearForm &add(const LinearForm &other, Integer factor);

  /// What depends on the device alone. It is the constant and the tables.
  Term offset() const;
  /// The same form without that.
  LinearForm withoutOffset() const;
  Term term() const;
  /// Tighter than interval arithmetic, as it knows that `x - 8 * (x / 8)` is below 8.
  std::pair<Integer, Integer> bounds() const;

  /// In the order of a sum's operands: what reads data, then variables by number, then the rest.
  llvm::SmallVector<Multiple, 4> multiples;

private:
  std::pair<Integer, Integer> intervalBounds() const;

  llvm::SmallVector<Multiple, 2> tables;
  Integer constant = 0;
  TermPool *pool;
};

} // namespace shardcheck::symbolic
