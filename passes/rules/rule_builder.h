#pragma once

#include "passes/rules/sharding_rule.h"

namespace shardcheck::passes {

/// An axis of an operand or a result. A negative one counts from the end.
struct Axis {
  bool ofResult = false;
  size_t tensor = 0;
  int64_t axis = 0;

  /// Another axis of the same tensor.
  Axis at(int64_t other) const { return {ofResult, tensor, other}; }
};
inline Axis in(size_t operand, int64_t axis) { return {false, operand, axis}; }
inline Axis out(int64_t axis, size_t result = 0) { return {true, result, axis}; }
using Axes = llvm::SmallVector<Axis, 4>;

/// Puts a rule together. It starts with every axis needed whole, which is right for any op, and it
/// falls back to that if an op is so ill-typed that an axis which is named does not exist.
class RuleBuilder {
public:
  explicit RuleBuilder(TfOp op);
  ShardingRule take() &&;

  TfOp op() const { return theOp; }
  mlir::Value operand(size_t index) const { return theOp->getOperand(index); }
  mlir::Type resultType() const { return rule.results.front().type; }
  size_t numOperands() const { return rule.operands.size(); }
  size_t numResults() const { return rule.results.size(); }
  llvm::ArrayRef<int64_t> operandShape(size_t index) const;
  llvm::ArrayRef<int64_t> resultShape(size_t index = 0) const;
  int64_t operandRank(size_t index) const { return std::ssize(operandShape(index)); }
  int64_t resultRank(size_t index = 0) const { return std::ssize(resultShape(index)); }
  /// Of the tensor that an axis belongs to.
  llvm::ArrayRef<int64_t> shapeWith(Axis axis) const {
    return axis.ofResult ? resultShape(axis.tensor) : operandShape(axis.tensor);
  }
  /// Dynamic if there is no such axis.
  int64_t size(Axis axis) const;
  /// Whether every operand and result has a static shape.
  bool isStatic() const;
  /// The constant in an operand as an axis below `rank`, counted from the front.
  std::optional<int64_t> constantAxis(size_t operand, int64_t rank) const;
  /// The same for a list of axes.
  std::optional<Shape> constantAxes(size_t operand, int64_t rank) const;

  /// These add a factor of each kind.
  FactorId pass(llvm::ArrayRef<Axis> axes);
  FactorId reduce(llvm::ArrayRef<Axis> axes, Combiner combiner = Combiner::Add);
  FactorId exchange(llvm::ArrayRef<Axis> axes);
  Factor &factor(FactorId id) { return rule.factors[id]; }
  llvm::MutableArrayRef<Factor> factors() { return rule.factors; }
  TensorRule &operandRule(size_t index) { return rule.operands[index]; }

  /// Passes axes through if they all have one size.
  void passIfEqual(llvm::ArrayRef<Axis> axes);
  /// Passes each axis of the first result through from these operands, lined up at their last axes.
  /// An operand's axis of size 1 is broadcast. The last `skipped` axes of all are left out.
  void broadcast(llvm::ArrayRef<size_t> operands, int64_t skipped = 0);
  /// Passes the first `count` axes of an operand through to every result.
  void passLeading(size_t operand, int64_t count);
  /// Lets each device make only its piece of a result, along every axis.
  void generate(size_t result = 0);
  /// Makes a result ask for a layout; one that is `fixed` cannot be computed in another.
  void want(size_t result, const Layout &layout, bool fixed = false);
  /// Takes an operand in whatever layout it has, since its elements are not read.
  void ignoreElements(size_t operand);
  /// The op is given the shape of its first result in an operand, which must then be a shard's.
  void resultShapeIsOperand(size_t operand);

  /// For an op that knows more of a result than its type says. Comes before any factor.
  void assumeResultShape(size_t result, llvm::ArrayRef<int64_t> shape);
  void runOn(Mesh mesh) { rule.mesh = mesh; }
  void onConflict(OnConflict policy) { rule.onConflict = policy; }
  void separateResults() { rule.hasSeparateResults = true; }

  /// Set the hooks of `ShardingRule`.
  void expandWith(std::function<Values(LocalOp &)> expand) { rule.expand = std::move(expand); }
  void alwaysExpandWith(std::function<Values(LocalOp &)> expand);
  void finishWith(std::function<mlir::Value(Emitter &, mlir::Value)> finish) {
    rule.finish = std::move(finish);
  }
  /// Reports an ill-formed op.
  void fail(const llvm::Twine &message) { rule.error = message.str(); }

private:
  FactorId addFactor(Factor factor, llvm::ArrayRef<Axis> axes);
  /// The axis counted from the front, if its tensor has it.
  std::optional<size_t> position(Axis axis) const;

  TfOp theOp;
  ShardingRule rule;
  bool isIllTyped = false;
};

} // namespace shardcheck::passes
