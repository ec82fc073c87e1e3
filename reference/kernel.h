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

/// How far a floating result may depend on the way that it is computed. The checker's tolerances
/// come from this, so when in doubt take the later one.
enum class Rounding : uint8_t {
  /// Moves, selects or compares elements, or has no floating result.
  Exact,
  /// A few additions and multiplications for each element: exact on short dyadic numbers.
  Ring,
  /// Sums of many such terms, in an order that sharding may change (Sum, MatMul, Conv2D).
  RingSum,
  /// A quotient, a special function, or a cast, of each element by itself.
  Inexact,
  /// Inexact, and combines many elements (Mean, Prod, Softmax, FFT, decompositions).
  InexactSum,
};

/// A jump in a result that another order of terms can hit, but a random change of rounding cannot.
enum class Edge : uint8_t {
  None,
  /// Tells equal numbers from nearly equal ones.
  TestsEquality,
  /// Multiplies many elements, and so may overflow on the way.
  Multiplies,
  /// A QR decomposition, which reflects each column unless that lies exactly on its axis.
  Reflects,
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
  std::optional<RandomOperands> random = std::nullopt;
  Edge edge = Edge::None;

  /// Runs it without a device. Faults unless it is a function of its operands alone.
  Tensors runAlone(TfOp op, llvm::ArrayRef<Tensor> operands) const;
};

/// The kernel of a row of the op table, or null. Ops that the interpreter runs itself (control
/// flow, collectives, transfers, checkpoints) have none here; see `canInterpret`.
const Kernel *findKernel(const OpInfo &op);

} // namespace shardcheck
