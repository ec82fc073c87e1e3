#pragma once

#include "conformance/inputs/hints.h"

namespace shardcheck {

/// The kinds of made-up data. Each aims at another kind of fault.
enum class InputStyle : uint8_t {
  /// Eighths, which make any order of summation exact.
  Dyadic,
  /// Few values, so that maxima tie and indices repeat.
  Ties,
  /// Shows padding with zeros in a maximum.
  Negative,
  /// Both zeros, also as divisors; indices at the halves, thirds and quarters of their range.
  Edges,
  /// Every bit of the dtype in use, which shows lost precision.
  FullPrecision,
  Positive,
  Large,
  /// Indices on both sides of where the program's meshes would split their range.
  ShardEdges,
  /// All the others, each in some of the rows. A large tensor has room for that.
  Medley,
};
/// The first trials take turns among the styles up to `Large`.
inline constexpr int numInputStyles = 7;

/// Which elements of an argument are replaced by one marked value.
enum class Marking : uint8_t {
  None,
  One,
  /// Each by chance.
  Some,
  /// A run at one end of the first or the last axis, so that some shards have nothing else.
  Block,
  All,
};

/// How one argument is made up.
struct ArgumentDraw {
  uint64_t seed = 0;
  InputStyle style = InputStyle::Dyadic;
  /// From 0 to `maxTameness`: the higher, the duller the values, and the more programs take them.
  int tameness = 0;
  static constexpr int maxTameness = 3;
  /// Takes no account of the signs and the sizes that its ops seem to ask for.
  bool ignoresDomain = false;
  /// Numbers lose their signs if asked, are multiplied by two to the power of `scale`, and are
  /// moved by `offset`. Indices do none of this.
  bool isPositive = false;
  int scale = 0;
  double offset = 0;
  Marking marking = Marking::None;
  /// Holds any integer or float exactly.
  long double mark = 0;
  /// Each takes the place of a few elements, as marks do.
  std::vector<double> sprinkled;

  void markWith(long double value, Marking where) { std::tie(mark, marking) = {value, where}; }
};

/// How a set of inputs is made up.
struct InputDraw {
  /// One for each argument of the signature.
  std::vector<ArgumentDraw> arguments;
  /// Decides the sizes of dynamic axes. With 0 they are all the same.
  uint64_t shapeSeed = 0;
  /// Random ops draw from this if both programs are to get the same samples.
  uint64_t sampleSeed = 0;

  /// All arguments in one style.
  static InputDraw plain(const Signature &signature, uint64_t seed, InputStyle style, int tameness);
  /// The same kind of inputs, with other values.
  InputDraw reseeded(uint64_t seed) const;
  /// Equal for equal draws, and as good as never for others.
  uint64_t key() const;
};

/// A value for an argument. Null if its type leaves open the dtype or the rank.
Tensor makeInput(const Port &port, const InputHint &hint, const ArgumentDraw &draw,
                 uint64_t shapeSeed = 0);

} // namespace shardcheck
