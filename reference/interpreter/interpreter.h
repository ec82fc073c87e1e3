#pragma once

#include "reference/interpreter/dialect_semantics.h"
#include "reference/mesh/sharded_value.h"

namespace shardcheck {

struct Plan;
class ValueStore;

/// Where an op runs.
struct Site {
  mlir::Operation *op = nullptr;
  /// Null for an op that cannot be run.
  const OpSemantics *semantics = nullptr;
  /// Empty if one device runs the program.
  DeviceMesh mesh;
  int64_t device = 0;

  Rounding rounding() const { return semantics->rounding; }
};

/// Sees, and may change, the values of each op that has no body.
class Observer {
public:
  virtual ~Observer() = default;
  /// If so, it need not see an op again whose operands it has seen on another device.
  virtual bool treatsReplicasAlike() const { return false; }
  virtual void beforeOp(const Site &, llvm::MutableArrayRef<Tensor> operands) {}
  /// The results are not rounded yet.
  virtual void afterOp(const Site &, llvm::ArrayRef<Tensor> operands,
                       llvm::MutableArrayRef<Tensor> results) {}
  /// Between the two, an op may read and write variables. An argument's variable has the
  /// argument's position as its number.
  virtual void onRead(const Site &, int64_t variable, Tensor &value) {}
  virtual void onWrite(const Site &, int64_t variable, Tensor &value) {}
};

/// Sees what a run decides from its values, and may overrule a predicate. Unlike an `Observer`, it
/// costs a run next to nothing.
class DecisionWatcher {
public:
  virtual ~DecisionWatcher() = default;
  /// Before a kernel that has a `Decision`.
  virtual void onDecision(const Site &, llvm::MutableArrayRef<Tensor> operands) = 0;
  /// When such a kernel gives a variable a new value.
  virtual void onUpdate(const Site &, const Tensor &before, const Tensor &after) = 0;
  /// Gives the branch that a conditional takes, in place of `chosen`.
  virtual int64_t onBranch(const Site &, int64_t chosen, int64_t numBranches) = 0;
  /// Gives whether a loop runs its body a first time.
  virtual bool onLoop(const Site &, bool enters) = 0;
};

enum class Precision : uint8_t {
  /// Each result is rounded to its declared dtype.
  Declared,
  /// Floats stay in f64, whatever their dtype.
  Wide,
  /// Floats are `Precise` numbers, which take four times the memory and far more time.
  Precise,
};

struct RunOptions {
  Precision precision = Precision::Declared;
  /// Chooses among the legal orders of devices and of side effects. 0 is the order of the text.
  uint64_t schedule = 0;
  llvm::SmallVector<Observer *, 2> observers;
  /// Where checkpoints are; without it, a checkpoint op fails.
  FileSpace *files = nullptr;
  /// Where the program prints; without it, nowhere.
  llvm::raw_ostream *log = nullptr;
  DecisionWatcher *watcher = nullptr;
  /// In place of the program's own.
  const Limits *limits = nullptr;
  /// What earlier runs on the same inputs computed. Only for a wide run without observers.
  ValueStore *store = nullptr;
  /// If set, gives what each float of a constant is taken to be.
  std::function<double(double)> constantsAs;
};

/// Why a run did not end well.
struct RunFailure {
  enum class Kind : uint8_t {
    /// An op is not defined on its operands.
    Runtime,
    /// A value does not have its declared type.
    Shape,
    Deadlock,
    Unsupported,
    /// Past a limit, or outside the allowed folders.
    Limit,
    /// The inputs do not fit the signature.
    Input,
  };
  Kind kind;
  std::string message;
  /// The op that failed, or that the first blocked device waits in; null if there is none.
  Site site;
  /// As its dialect names that op.
  std::string opName;

  /// The message, with the op, its place and the device.
  std::string str() const;
};

/// A result, or a variable's final value. A variable without a value has null shards.
struct Output {
  std::string name;
  bool isVariable = false;
  ShardedValue value;
};

struct RunResult {
  std::optional<RunFailure> failure;
  /// The results, then the variables; empty after a failure.
  std::vector<Output> outputs;
  /// What all devices together received in collectives, at the declared dtypes.
  double bytesMoved = 0;
  /// The most loop steps that one device made.
  int64_t loopSteps = 0;
  /// The number of elements that ops gave: a measure of cost that does not depend on a clock.
  int64_t work = 0;
  /// What the run added to `effortOfKernels`.
  double effort = 0;
};

/// The bytes that a program's tensors take in a run in f64, from their declared types.
struct MemoryUse {
  /// As global values. Variables are among both.
  double inputs = 0;
  double outputs = 0;
  /// The most that all devices' ops hold at once.
  double values = 0;
  /// Whether one tensor is past its limit, however much memory there is.
  bool hasOversizedTensor = false;

  double ofOneRun() const { return (2 * inputs) + outputs + values; }
};

/// A program at any stage, global or per-device, ready to run any number of times. The module must
/// outlive it, unchanged.
class Program {
public:
  /// Fails, with the cause and its place, on a module that is no program. Ops that cannot be run
  /// are not an error here: see `whyNotRunnable`.
  static llvm::Expected<Program> load(mlir::ModuleOp module, const DialectSemantics &dialect);
  Program(Program &&) noexcept;
  Program &operator=(Program &&) noexcept;
  ~Program();

  const Signature &signature() const { return theSignature; }
  mlir::ModuleOp module() const;
  const DialectSemantics &dialect() const;
  const Plan &steps() const { return *plan; }
  /// Those of the module's context.
  const Limits &limits() const { return limitsOf(theSignature.entry->getContext()); }
  /// The failure that each run ends in before it starts, if the program has an op that cannot be
  /// run or would need more memory than the limits allow.
  const std::optional<RunFailure> &whyNotRunnable() const { return theObstacle; }
  bool lacksOnlyMemory() const {
    return theObstacle && theObstacle->kind == RunFailure::Kind::Limit &&
           !theMemoryUse.hasOversizedTensor;
  }
  const MemoryUse &memoryUse() const { return theMemoryUse; }
  bool hasRandomOps() const;
  /// Whether the two precisions can give different results.
  bool hasNarrowFloats() const;

  /// Splits the inputs over the devices and runs them all. Never throws, and never hangs.
  RunResult run(const NamedTensors &inputs, const RunOptions &options = {}) const;

private:
  Program(Signature signature, std::unique_ptr<Plan> plan);
  RunResult runOnce(const NamedTensors &inputs, const RunOptions &options) const;

  Signature theSignature;
  std::unique_ptr<Plan> plan;
  MemoryUse theMemoryUse;
  std::optional<RunFailure> theObstacle;
};

} // namespace shardcheck
