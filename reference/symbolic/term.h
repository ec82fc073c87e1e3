#pragma once

#include "reference/math/fold.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

#include <deque>

// Terms say what one element of a tensor is, for all inputs, indices and devices at once. Floats
// are real numbers, integers are unbounded until they are wrapped, and bools are the integers 0
// and 1.
namespace shardcheck::symbolic {

using Integer = __int128;
using kernels::Fold;

class TermPool;
struct TermNode;

/// Terms are hash-consed and simplified as they are made, so `==` tells that two are spelt alike.
using Term = const TermNode *;
using Terms = llvm::SmallVector<Term, 6>;
using Index = llvm::ArrayRef<Term>;

enum class TermKind : uint8_t {
  /// The integer `number`.
  Constant,
  /// An integer from `table`, which has one for each device. The least is 0.
  Table,
  /// The variable `number`, which runs from 0 to `high`.
  Variable,
  /// `number`, plus each operand times its factor.
  Sum,
  /// The operand over `number`, rounded down.
  Quotient,
  NonNegative,
  IsZero,
  Conjunction,
  /// The second operand if the first holds, or else the third.
  Choice,
  /// The float whose bits are `number`.
  Real,
  /// An element of `symbol`.
  Read,
  /// `function` of the operands.
  Apply,
  /// These two bind the variables that follow their first operand. A fold combines that operand's
  /// values, as `number` says; with `Replace`, by the contest `function`. An array is all of them,
  /// as an operand of a function.
  Fold,
  Array,
};

/// A tensor of which a proof knows no more than its range.
struct Symbol {
  enum class Role : uint8_t {
    Argument,
    /// Has `elements`, and one index, which is clamped.
    Constant,
    /// What an op of the first program gives.
    Result,
    /// Padding, or whatever else a proof has given up on.
    Unknown,
  };
  Role role;
  std::string name;
  DType dtype;
  Tensor elements;
  uint32_t id = 0;
  Integer low = 0;
  Integer high = 0;
};

struct Function {
  /// Of an opaque function, a proof knows only that equal operands give equal results.
  enum class Law : uint8_t {
    Opaque,
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Max,
    Min,
    Contend,
    Part
  };
  Law law;
  /// The arithmetic of all floats is that of `F64`.
  DType dtype;
  std::string name;
  uint32_t id = 0;
  /// A contest finds the best of many tuples, as an argmax does. `Contend` gives the better of its
  /// operands' tuple and the tuple `start`, and `Part` a component of what a `contest` gives.
  Terms start;
  const Function *contest = nullptr;
  unsigned component = 0;
};

/// Variables are numbered below 64: first the axes of a tensor, then those that are bound by
/// something still being built, and then those that a finished term binds.
using VariableSet = uint64_t;
inline constexpr unsigned firstOpenVariable = 16;
inline constexpr unsigned firstBoundVariable = 44;
inline constexpr VariableSet axisVariables = (VariableSet{1} << firstOpenVariable) - 1;
inline constexpr VariableSet boundVariables = ~VariableSet{0} << firstBoundVariable;

struct TermNode {
  TermKind kind;
  bool isInteger = true;
  /// Of a fold.
  DType dtype = DType::F64;
  Integer number = 0;
  const Symbol *symbol = nullptr;
  const Function *function = nullptr;
  llvm::ArrayRef<Term> operands;
  llvm::ArrayRef<Integer> factors;
  llvm::ArrayRef<int64_t> table;

  // The rest follows from the above.
  TermPool *pool = nullptr;
  uint32_t id = 0;
  uint32_t hash = 0;
  /// Bounds on an integer.
  Integer low = 0;
  Integer high = 0;
  /// The free ones, and the number after the last that it binds anywhere.
  VariableSet variables = 0;
  unsigned endOfBound = firstBoundVariable;
  uint32_t depth = 0;
  /// How deeply functions and folds are nested in it.
  uint32_t computations = 0;
  bool readsDevice = false;
  /// Whether it reads a symbol other than a constant.
  bool readsData = false;

  bool is(TermKind wanted) const { return kind == wanted; }
  bool binds() const { return is(TermKind::Fold) || is(TermKind::Array); }
  bool isConstant(Integer value) const { return is(TermKind::Constant) && number == value; }
  bool obeys(Function::Law law) const { return is(TermKind::Apply) && function->law == law; }
  /// Such an integer is always a constant, a table, or their sum.
  bool dependsOnDeviceAlone() const {
    return is(TermKind::Constant) || is(TermKind::Table) ||
           (is(TermKind::Sum) && operands.front()->is(TermKind::Table));
  }
  Integer valueOn(int64_t device) const {
    llvm::ArrayRef<int64_t> values = is(TermKind::Sum) ? operands.front()->table : table;
    return values.empty() ? number : number + values[device];
  }
  double real() const { return std::bit_cast<double>(static_cast<uint64_t>(number)); }
  Fold fold() const { return static_cast<Fold>(number); }
};

/// Owns the terms of one proof. Whatever makes a term may throw `Unsupported`, if a number or a
/// term grows too large.
class TermPool {
public:
  /// Throws `OutOfSteps` once so many terms have been asked for.
  TermPool(int64_t numDevices, int64_t mostSteps) : devices(numDevices), stepsLeft(mostSteps) {}
  TermPool(const TermPool &) = delete;

  int64_t numDevices() const { return devices; }
  void spend(int64_t steps);
  /// A new budget, in the place of what is left.
  void grant(int64_t steps) { stepsLeft = steps; }

  Term constant(Integer value) { return intern({.kind = TermKind::Constant, .number = value}); }
  /// Zero has no sign.
  Term real(double value);
  /// One that can only be 0 is that constant.
  Term variable(unsigned number, Integer size);
  /// The variables of a tensor's axes.
  Terms axes(ShapeRef shape);
  Term perDevice(llvm::function_ref<Integer(int64_t device)> valueOn);
  Term device() {
    return perDevice([](int64_t device) { return device; });
  }

  const Symbol *symbol(Symbol::Role role, std::string name, DType dtype);
  /// The same for all tensors with these elements.
  const Symbol *constantSymbol(const Tensor &elements);
  Term read(const Symbol *symbol, Index index);
  /// A new value, which may differ at each index and on each device.
  Term unknown(DType dtype, Index index);

  const Function *function(Function::Law law, DType dtype);
  /// Two opaque functions that belong to no op.
  const Function *realOfInteger() const { return toReal; }
  const Function *firstLargest() { return opaqueFunction("first largest", "argmax", DType::I64); }
  /// Functions with the same key must be the same.
  const Function *opaqueFunction(llvm::StringRef key, llvm::StringRef name, DType dtype);
  /// The key stands for a way to combine two tuples that is associative, commutative and
  /// idempotent.
  const Function *contest(llvm::StringRef key, Index start);
  const Function *partOf(const Function *contest, unsigned component, DType dtype);

  /// Takes a term as it is. Only the functions that simplify terms call this.
  Term intern(TermNode node);

private:
  friend class OpenVariables;
  struct NodeInfo : llvm::DenseMapInfo<Term> {
    static unsigned getHashValue(Term term) { return term->hash; }
    static bool isEqual(Term a, Term b);
  };

  int64_t devices;
  int64_t stepsLeft;
  unsigned nextOpen = firstOpenVariable;
  llvm::BumpPtrAllocator allocator;
  llvm::DenseSet<Term, NodeInfo> nodes;
  std::deque<Symbol> symbols;
  llvm::StringMap<const Symbol *> constants;
  llvm::StringMap<Function> functions;
  const Function *toReal = opaqueFunction("real", "real", DType::F64);
};

class OutOfSteps : public Unsupported {
public:
  OutOfSteps() : Unsupported("the proof has used up its budget") {}
};

/// New variables for the body of a fold or an array. They are free until this goes out of scope.
class OpenVariables {
public:
  OpenVariables(TermPool &pool, ShapeRef sizes);
  OpenVariables(const OpenVariables &) = delete;
  ~OpenVariables() { pool.nextOpen = first; }

  Index index() const { return terms; }

private:
  TermPool &pool;
  unsigned first;
  Terms terms;
};

inline bool isIntegral(DType dtype) { return dtype <= DType::U64 || dtype == DType::Resource; }
/// The least and the largest number of an integral dtype.
std::pair<Integer, Integer> rangeOf(DType dtype);
/// An element of an integral tensor, which holds an unsigned one by its bits.
Integer integerAt(const Tensor &tensor, int64_t position);
/// The number of values of a variable, or of the constant that stands for one.
inline int64_t sizeOf(Term variable) { return static_cast<int64_t>(variable->high) + 1; }
VariableSet variablesOf(Index terms);

} // namespace shardcheck::symbolic
