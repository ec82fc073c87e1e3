#pragma once

#include "ir/hlo/op.h"
#include "reference/interpreter/op_semantics.h"
#include "reference/math/reduction.h"

namespace shardcheck::hlo {

/// A computation that an op applies by itself: a reducer, a comparator, or the body of a map. It is
/// looked up and planned once, and then runs on the ordinary kernels, in any precision.
class AppliedComputation {
public:
  /// The one that an attribute names. Faults if there is none. Throws `Unsupported` if it holds
  /// anything but ops with kernels, calls, fusions and conditionals.
  AppliedComputation(Op op, llvm::StringRef key);
  explicit AppliedComputation(mlir::func::FuncOp function) : AppliedComputation(function, 0) {}

  /// What it comes to, if it only adds, multiplies, or takes the larger, the smaller or the second
  /// of its two parameters. Copies, calls and conversions among floats do not count. "And" and "or"
  /// are folds of bools only.
  std::optional<kernels::Fold> fold() const { return plainFold; }
  /// Whether any step rounds a float.
  bool rounds() const { return anyStepRounds; }
  /// How a value is rounded that it has combined from many.
  Rounding roundingOfMany() const;

  /// Runs it once, on arguments of the shapes that it declares.
  Tensors run(llvm::ArrayRef<Tensor> arguments, KernelHost &host) const;
  /// Runs a computation of scalars at each index of tensors of one shape. Where all its steps are
  /// elementwise, each runs only once, on the whole tensors.
  Tensors applyToElements(llvm::ArrayRef<Tensor> arguments, KernelHost &host) const;
  /// As a comparator, which takes a pair from each operand: those at `first[i]` and at `second[i]`.
  Tensor compare(llvm::ArrayRef<Tensor> operands, llvm::ArrayRef<int64_t> first,
                 llvm::ArrayRef<int64_t> second, KernelHost &host) const;
  /// A comparator's last step, and the values that it compares, for each element.
  struct SortKeys {
    Op comparison;
    Tensor keys;
  };
  /// Absent unless it only compares one key of the first element with the same of the second.
  std::optional<SortKeys> sortKeys(llvm::ArrayRef<Tensor> operands, KernelHost &host) const;
  /// As a reducer whose first accumulator has a dtype. The combiner refers to this object and to
  /// the host.
  kernels::Combiner combiner(DType dtype, KernelHost &host) const;

private:
  /// Values are numbered: first the parameters, and then each step's results.
  using Slots = llvm::SmallVector<unsigned, 3>;
  struct Step {
    Op op;
    /// Null for a conditional.
    const OpSemantics *semantics;
    Slots operands;
    unsigned firstResult;
    std::vector<AppliedComputation> branches;
  };

  AppliedComputation(mlir::func::FuncOp function, int64_t depth);
  /// Adds the steps of a function, with those of its calls in their place, and gives its results.
  Slots addStepsOf(mlir::func::FuncOp function, const Slots &arguments, int64_t depth);
  Slots addStep(Op op, Slots operands, int64_t depth);
  std::optional<kernels::Fold> findFold() const;
  /// Gives the values in the slots that are `wanted`.
  Tensors runSteps(llvm::ArrayRef<Tensor> arguments, const Slots &wanted, KernelHost &host) const;

  /// Of each slot.
  llvm::SmallVector<mlir::Type> types;
  unsigned numParameters;
  std::vector<Step> steps;
  Slots results;
  /// The ops that were visited, those of its branches included.
  int64_t numOps = 0;
  bool isElementwise = true;
  bool anyStepRounds = false;
  std::optional<kernels::Fold> plainFold;
};

} // namespace shardcheck::hlo
