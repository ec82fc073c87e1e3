#pragma once

#include "conformance/inputs/draw.h"
#include "support/dice.h"

namespace shardcheck {

/// The arguments that can be made up, by their positions in the signature, and the numbers that
/// mean something to either program.
struct InputSpace {
  /// `given` names the arguments that have values already.
  InputSpace(const Program &reference, const Program &subject, llvm::ArrayRef<InputHint> hints,
             const NamedTensors &given);

  using Arguments = std::vector<size_t>;
  Arguments all;
  /// Floats that may have any size; those of them that are weights; and the others.
  Arguments scalable;
  Arguments weights;
  Arguments data;
  /// Integers that have a range to stay in, and those that have none.
  Arguments indices;
  Arguments counts;
  Arguments bools;
  bool hasDynamicAxes = false;

  const Port &port(size_t argument) const { return signature.arguments[argument]; }
  bool isFloat(size_t argument) const { return isFloating(*port(argument).dtype); }
  bool isScalar(size_t argument) const;

  /// A constant of either program, the length of an axis or of a shard, or a neighbour of one.
  long double landmarkFor(size_t argument, Dice &dice) const;
  /// Changes one thing about an argument.
  void mutate(InputDraw &draw, size_t argument, Dice &dice) const;

  const Signature &signature;
  llvm::ArrayRef<InputHint> hints;
  std::vector<int64_t> integerLandmarks;
  std::vector<double> floatLandmarks;
};

/// Those of `arguments` that are among the sorted `wanted`.
InputSpace::Arguments onlyAmong(llvm::ArrayRef<size_t> arguments, llvm::ArrayRef<size_t> wanted);

} // namespace shardcheck
