#pragma once

#include "reference/interpreter/operand_domain.h"
#include "reference/mesh/device_mesh.h"
#include "reference/tensor/tensor.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/BitmaskEnum.h"

// What an op means, in terms that no dialect owns. Code asks for a trait, never for an op's name.
namespace shardcheck {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

class FileSpace;
class Task;
struct Collective;
struct Context;
struct Step;

/// What a kernel may ask of the device that runs it. A handle that names no variable faults.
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
  /// Null if the run has no files.
  virtual FileSpace *files() = 0;
  /// The device's mesh, which is empty in a global program, and its position there.
  virtual DeviceMesh deviceMesh() = 0;
  virtual int64_t devicePosition() = 0;
  /// Rounds or wraps a value as the run does each result. For the steps inside an op.
  virtual Tensor rounded(const Tensor &value) = 0;
};

/// The host of a kernel that is run by itself, at the declared dtypes. It faults unless the kernel
/// is a function of its operands and its device's place alone.
class DetachedHost : public KernelHost {
public:
  explicit DetachedHost(DeviceMesh mesh = {}, int64_t position = 0)
      : mesh(mesh), position(position) {}

  Tensor variableNamed(llvm::StringRef) override { refuse(); }
  bool isInitialized(const Tensor &) override { refuse(); }
  Tensor read(const Tensor &) override { refuse(); }
  void write(const Tensor &, Tensor) override { refuse(); }
  void print(llvm::StringRef) override { refuse(); }
  FileSpace *files() override { return nullptr; }
  DeviceMesh deviceMesh() override { return mesh; }
  int64_t devicePosition() override { return position; }
  Tensor rounded(const Tensor &value) override { return value.rounded(); }

private:
  [[noreturn]] static void refuse() { fault("the op has no device to act on"); }

  DeviceMesh mesh;
  int64_t position;
};

/// One run of an op on one device.
struct OpCall {
  mlir::Operation *op;
  llvm::ArrayRef<Tensor> operands;
  KernelHost &host;

  const Tensor &operator[](size_t operand) const { return operands[operand]; }
  /// The declared dtype of a result.
  DType resultDType(unsigned result = 0) const;
};

/// How the interpreter runs an op.
enum class Action : uint8_t {
  Kernel,
  /// A kernel without operands, which is run once.
  Constant,
  /// Runs its one body.
  Call,
  /// These take a predicate or an index first. An index out of range takes the last body.
  If,
  Case,
  /// Its bodies are the condition, and then the loop's body.
  While,
  /// Exchanges values with other devices of its mesh.
  Collective,
  /// The front end runs it, and may wait. A transfer has no body, and is seen by observers.
  Transfer,
  Custom,
};

enum class Trait : uint32_t {
  None = 0,
  /// Each element of the result comes from the operands' elements at its own index.
  Elementwise = 1 << 0,
  /// The result's elements are among those of its operands of the same dtype.
  MovesElements = 1 << 1,
  /// Each result is the operand at its position, but for its dtype or its placement.
  Copies = 1 << 2,
  /// A copy that does nothing at all, and that a pass may add or drop at will.
  Identity = 1 << 3,
  /// An identity that says where its value lies.
  PinsPlacement = 1 << 4,
  /// A copy that moves its value to another placement.
  Reshards = 1 << 5,
  /// Its results take no memory of their own in the interpreter.
  SharesElements = 1 << 6,
  ReadsShapeOnly = 1 << 7,
  /// The result is positive if the operands are, and may well not be otherwise.
  KeepsPositive = 1 << 8,
  ReadsVariables = 1 << 9,
  WritesVariables = 1 << 10,
  MakesVariable = 1 << 11,
  /// Acts on files or logs, or may stop the program.
  HasOuterEffects = 1 << 12,
  /// A failure of this op is what the program means to do, as with an assertion.
  FailsOnPurpose = 1 << 13,
  /// Each branch takes operands of its own, one branch after the other. Otherwise all take all.
  SplitsOperands = 1 << 14,
  /// Hands values to the replicas of a computation, runs them, or takes their results.
  Replicates = 1 << 15,
  /// Its result depends on which device runs it.
  ReadsDeviceId = 1 << 16,
  /// Its result is the first operand over the last.
  Divides = 1 << 17,
  /// Joins the shards of a part that was partitioned by hand, whose replicas are promised equal.
  JoinsShards = 1 << 18,
  /// A product that its compiler may turn into a select, so that zero times anything is zero.
  ZeroMayAbsorb = 1 << 19,
  LLVM_MARK_AS_BITMASK_ENUM(ZeroMayAbsorb)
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
  /// A sum of many terms, in an order that sharding may change, as in a matrix product.
  Accumulation,
  /// The same with factors, so that a part may be far larger or smaller than the whole.
  Product,
  /// Several steps of the kinds above, as in a softmax, an FFT or a decomposition.
  Composite,
};

inline bool isRounded(Rounding rounding) { return rounding >= Rounding::Function; }
inline bool combinesMany(Rounding rounding) { return rounding >= Rounding::Accumulation; }

/// What an op decides from the values of its operands, and so where its result jumps or bends. The
/// checker steers its inputs until each decision has gone both ways.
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

/// A front end has one of these for each op, or several if its attributes change its traits.
struct OpSemantics {
  /// Of a kernel or a constant. Gives each result with its dtype. The interpreter rounds or wraps
  /// the elements (it leaves floats in f64 when asked to), and holds dtype and shape against the
  /// declared type.
  Tensors (*kernel)(const OpCall &) = nullptr;
  Trait traits = Trait::None;
  Rounding rounding = Rounding::Exact;
  Decision decision = Decision::None;
  /// Gives the operands as `Decision` lists them, if the op takes them in another form. A
  /// selection cannot have this, as its predicate may be overruled.
  Tensors (*decisionOperands)(mlir::Operation *, llvm::ArrayRef<Tensor>) = nullptr;
  /// Says on which values of its operands the op is defined, or does something worth checking.
  void (*domains)(mlir::Operation *, DomainRequests &) = nullptr;
  std::optional<RandomOperands> random = std::nullopt;

  Action action = Action::Kernel;
  /// Of a collective, among so many peers.
  Collective (*collective)(const OpCall &, int64_t numPeers) = nullptr;
  /// Of a transfer or a custom action. Takes the operands in `values`, and leaves the results
  /// there.
  Task (*run)(const Step &, Context, Tensors &values) = nullptr;

  /// Whether it has any of the given traits.
  bool has(Trait wanted) const { return (traits & wanted) != Trait::None; }
  /// Whether it is a kernel whose results depend on its operands alone, and that does nothing else.
  bool isPure() const {
    return kernel && !has(Trait::ReadsVariables | Trait::WritesVariables | Trait::MakesVariable |
                          Trait::HasOuterEffects | Trait::ReadsDeviceId);
  }
  bool hasBodies() const { return action >= Action::Call && action <= Action::While; }

  /// Runs the kernel on `Precise` elements. Where it is written for doubles only, it runs on those,
  /// and its results get an error to match.
  Tensors runPrecisely(const OpCall &call) const;
};

} // namespace shardcheck
