#pragma once

#include "conformance/inputs/input_space.h"

// Draws that aim at the faults which plain inputs miss, and which no predicate leads to.
namespace shardcheck {

/// Makes a plain draw that the reference is likely to take, anew each time.
using PlainDraws = llvm::function_ref<InputDraw(InputStyle)>;

/// For trials in f64: tiny and large numbers, integers of every width, indices at the edges of
/// shards and beyond their range, the programs' own constants, and dynamic axes of unequal sizes.
std::vector<InputDraw> wideVariations(const InputSpace &space, PlainDraws plain, Dice &dice);

/// For trials at the declared dtypes: a ladder of scales, on which sums and exponentials overflow
/// and underflow, long sums of one sign, and integers that a float cannot hold.
std::vector<InputDraw> declaredVariations(const InputSpace &space, PlainDraws plain, Dice &dice);

/// For a large program that gets few trials: draws that hold many kinds of input at once. They have
/// each style in some rows, and the numbers that either program names here and there.
struct Medleys {
  /// Each leaves out something of the one before that a reference may not take.
  std::vector<InputDraw> everTamer;
  /// With indices beyond their range, and integers of every width.
  std::optional<InputDraw> outOfRange;
};
Medleys medleys(const InputSpace &space, PlainDraws plain, Dice &dice);

} // namespace shardcheck
