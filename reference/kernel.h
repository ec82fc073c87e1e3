#pragma once

#include "ir/tf_op.h"
#include "reference/tensor.h"

namespace shardcheck {

/// What a kernel may do to the device that runs it. A handle that names no variable faults.
class KernelHost {
public:
  virtual ~KernelHost() = default;
  /// The handle of the variable of a name, which starts without a value. An empty name always
  /// makes a new one.
  virtual Tensor variableNamed(llvm::StringRef name) = 0;
  virtual bool isInitialized(const Tensor &handle) = 0;
  /// Faults if the variable has no value.
  virtual Tensor read(const Tensor &handle) = 0;
  /// Rounds the value as the interpreter rounds a result. A null tensor takes the value away.
  virtual void write(const Tensor &handle, Tensor value) = 0;
  virtual void print(llvm::StringRef text) = 0;
};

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

/// How a floating result is rounded, which tells the checker what noise to expect of it.
enum class Rounding : uint8_t {
  /// Moves, selects or compares elements, or has no floating result.
  Exact,
  /// Reads or makes the bits of the declared dtype, and so rounds to it in a run of any precision.
  Bitwise,
  /// A special function, or a cast, of each element by itself.
  Function,
  /// A few sums, products and quotients for each element, which a compiler may rearrange.
  Arithmetic,
  /// A sum of many terms, in an order that sharding may change (Sum, Mean, MatMul).
  Accumulation,
  /// The same with factors, so that a part may be far larger or smaller than the whole.
  Product,
  /// Several steps of the kinds above (Softmax, FFT, decompositions).
  Composite,
};

inline bool isRounded(Rounding rounding) { return rounding >= Rounding::Function; }
inline bool combinesMany(Rounding rounding) { return rounding >= Rounding::Accumulation; }

/// What an op decides from the values of its operands. The checker steers its inputs until each
/// decision has gone both ways.
enum class Decision : uint8_t {
  None,
  /// Tells whether its two operands are equal, or which is the larger.
  Equality,
  Order,
  /// Tells infinities or NaN from numbers.
  Finiteness,
  /// Takes its second or its third operand, as the first says.
  Selection,
  /// Keeps its first operand on one side of each of the others, or of 0 if it has no other.
  Clamp,
  /// Moves a window inside its first operand, if it starts too early or too late: one that it
  /// reads (start, sizes), or one that it writes (update, start).
  ReadWindow,
  WrittenWindow,
  /// Finds the best element along the axis in its second operand, or the best ones along the last
  /// axis, and so must break ties.
  BestAlongAxis,
  BestAlongLastAxis,
  /// Adds its operands, or to a variable, so that one term may drown the other.
  Addition,
};

/// Where a stateless random op takes its shape and its seeds from.
struct RandomOperands {
  unsigned shape;
  llvm::SmallVector<unsigned, 2> seeds;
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

  /// Runs it on `Precise` elements. Where it is written for doubles only, it runs on those, and its
  /// results get an error to match.
  Tensors runPrecisely(const KernelCall &call) const;
  /// Runs it without a device. Faults unless it is a function of its operands alone.
  Tensors runAlone(TfOp op, llvm::ArrayRef<Tensor> operands) const;
};

/// The kernel of a row of the op table, or null. Ops that the interpreter runs itself (control
/// flow, collectives, transfers, checkpoints) have none here; see `canInterpret`.
const Kernel *findKernel(const OpInfo &op);

} // namespace shardcheck
