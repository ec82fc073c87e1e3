#pragma once

#include "conformance/prove/catalog.h"
#include "reference/interpreter/interpreter.h"
#include "reference/interpreter/plan.h"
#include "reference/mesh/collective.h"

namespace shardcheck::proving {

/// Why a value of the second program is not known to be a part of one of the first. That is no
/// failure yet: an all-reduce may complete it, or it may be needed by nothing.
struct Doubt {
  /// The first op whose result could not be related, and that result.
  mlir::Operation *op;
  SymbolicTensor tensor;
  /// The first op that went on to compute with it.
  mlir::Operation *user = nullptr;
  /// The term has grown too large, and has been forgotten.
  bool isFinal = false;
};

/// What a proof knows of a value.
struct Fact {
  SymbolicTensor tensor;
  /// The last op that did more than to copy it.
  mlir::Operation *origin = nullptr;
  std::shared_ptr<const Doubt> doubt;
};
using Facts = llvm::SmallVector<Fact, 3>;

/// Ends a proof. It is thrown, and has one of the three causes.
struct Stuck {
  mlir::Operation *op = nullptr;
  /// What is wrong, if the causes below do not tell.
  std::string reason;
  std::shared_ptr<const Doubt> doubt;
  std::optional<Claim> claim;
};

/// A loop of the first program. Its values are the operands, and then any variables.
struct KnownLoop {
  struct Value {
    SymbolicTensor initial;
    /// At the start of any one iteration, at its end, and after the last.
    SymbolicTensor current;
    SymbolicTensor next;
    SymbolicTensor last;
    Placement placement;
  };
  std::vector<Value> values;
  size_t numOperands;
  Term goesOn;
  bool isRelated = false;
};

/// What the walks over both programs share.
struct ProofState {
  ProofState(int64_t numDevices, int64_t mostSteps) : pool(numDevices, mostSteps) {}

  TermPool pool;
  Solver solver{pool};
  Catalog catalog{pool, solver};
  std::deque<KnownLoop> loops;
};

/// Goes once through a program, on all devices at once, and finds a term for each value.
class Walker {
public:
  /// The first program defines symbols, and the second looks for them.
  enum class Side : uint8_t { First, Second };
  Walker(ProofState &state, const Program &program, Side side);

  /// Takes the entry function's arguments, and leaves its results. Throws `Stuck`.
  void run(Facts &values);

  /// A handle is a constant, which is the variable's position here.
  SymbolicTensor newVariable(Fact value);
  Fact &variableOf(const SymbolicTensor &handle);
  /// Replaces the functions and folds in a term for a tensor of a shape by symbols, where it can.
  Term relate(Term term, ShapeRef shape);
  /// The op that new symbols are named after.
  void setOp(mlir::Operation *current) { op = current; }

private:
  class Call;
  using Frame = std::vector<Fact>;

  // In `walker.cc`.
  void runBody(const Body &body, Frame *outer, Facts &values);
  void runStep(const Step &step, Frame &frame, Facts &values);
  /// An op that `completes` partial results takes the blame for what is still unrelated after it.
  Facts factsOf(const SymbolicTensors &results, llvm::ArrayRef<Fact> sources,
                bool completes = false);
  void failsUnless(ShapeRef shape, Term condition, llvm::ArrayRef<Fact> sources);

  // In `leaves.cc`.
  Facts runKernel(const Step &step, llvm::ArrayRef<Fact> operands);
  Groups groupsByKeys(llvm::function_ref<Collective::Keys(int64_t device)> keysOn);
  Facts runCollective(const Step &step, llvm::ArrayRef<Fact> operands);

  // In `control_flow.cc`.
  Term truthOf(const SymbolicTensor &condition);
  void runBranches(const Step &step, Frame &frame, Facts &values);
  Term runCondition(const Step &step, Frame &frame, const Facts &values);
  /// Gives the loop's condition, and leaves the values after the body.
  Term runIteration(const Step &step, Frame &frame, Facts &values);
  void unroll(const Step &step, Frame &frame, Facts &values);

  // In `loops.cc`.
  class Induction;
  void runLoop(const Step &step, Frame &frame, Facts &values);

  ProofState &state;
  TermPool &pool;
  const Program &program;
  Side side;
  DeviceMesh mesh;
  mlir::Operation *op = nullptr;
  /// Holds whenever the current op runs.
  Term path;
  bool isInLoop = false;
  int64_t callDepth = 0;
  Facts variables;
  llvm::StringMap<SymbolicTensor> handles;
  /// What the keys of collectives have stood for so far.
  std::map<int64_t, std::vector<int64_t>> keyedGroups;
  std::map<std::pair<int64_t, int64_t>, mlir::Operation *> keyedOps;
};

} // namespace shardcheck::proving
