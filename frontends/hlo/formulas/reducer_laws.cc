// A reducer that only compares and chooses cannot tell its operands' values, but only their order.
// So a law of three pairs holds for all values if it holds for each order of them.

#include "frontends/hlo/formulas/formulas.h"
#include "frontends/hlo/kernels/applied_computation.h"
#include "reference/math/pointwise.h"

namespace shardcheck::hlo {
namespace {

/// Whether each component is compared with, and chosen among, only components at its own position.
bool comparesLikeWithLike(mlir::func::FuncOp reducer) {
  constexpr unsigned truth = 2;
  llvm::DenseMap<mlir::Value, unsigned> roles;
  for (mlir::BlockArgument argument : reducer.getArguments())
    roles[argument] = argument.getArgNumber() % 2;
  for (Op step : llvm::make_pointer_range(reducer.front().without_terminator())) {
    auto own = llvm::map_to_vector<3>(step->getOperands(),
                                      [&](mlir::Value value) { return roles[value]; });
    bool selects = step.opcode() == "select" && own.size() == 3 && own[0] == truth;
    bool isLogic = llvm::is_contained({"and", "or", "not"}, step.opcode()) && own[0] == truth;
    if (!(selects || isLogic || step.opcode() == "compare") ||
        !llvm::all_equal(llvm::drop_begin(own, selects ? 1 : 0)))
      return false;
    roles[step->getResult(0)] = selects ? own[1] : truth;
  }
  mlir::OperandRange results = reducer.front().getTerminator()->getOperands();
  return reducer.getNumArguments() == 4 && results.size() == 2 && roles[results[0]] == 0 &&
         roles[results[1]] == 1;
}

} // namespace

bool picksInAnyOrder(mlir::func::FuncOp reducer, DType first, DType second) {
  auto isOrdered = [](DType dtype) {
    return kindOf(dtype) == Kind::Integer || kindOf(dtype) == Kind::Real;
  };
  if (!reducer || !isOrdered(first) || !isOrdered(second) || !comparesLikeWithLike(reducer))
    return false;
  // Six numbers, each of which takes three values.
  Shape choices(6, 3);
  auto pair = [&](size_t number) {
    Tensors components;
    for (DType dtype : {first, second}) {
      Shape strides(choices.size(), 0);
      strides[(2 * number) + components.size()] = 1;
      components.push_back(kernels::converted(Tensor::integers(DType::I64, {1, 2, 3}), dtype)
                               .strided(choices, strides));
    }
    return components;
  };
  AppliedComputation computation(reducer);
  DetachedHost host;
  auto pick = [&](const Tensors &x, const Tensors &y) {
    return computation.applyToElements({x[0], x[1], y[0], y[1]}, host);
  };
  auto areSame = [](const Tensors &x, const Tensors &y) {
    return x[0].identicalTo(y[0]) && x[1].identicalTo(y[1]);
  };
  Tensors a = pair(0);
  Tensors b = pair(1);
  Tensors c = pair(2);
  return areSame(pick(a, a), a) && areSame(pick(a, b), pick(b, a)) &&
         areSame(pick(pick(a, b), c), pick(a, pick(b, c)));
}

} // namespace shardcheck::hlo
