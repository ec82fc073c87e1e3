#include "frontends/hlo/kernels/applied_computation.h"

#include "frontends/hlo/kernels.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"

#include "llvm/ADT/StringSwitch.h"

namespace shardcheck::hlo {
namespace {

using kernels::Fold;
using mlir::func::FuncOp;

/// Calls that each call the next one twice would otherwise take exponential time to plan.
constexpr int64_t maxAppliedOps = 1 << 20;

/// A callee is mostly printed just before its caller, and a symbol table is searched from the top.
FuncOp calleeNamed(Op user, mlir::Attribute name) {
  auto symbol = mlir::dyn_cast_if_present<mlir::FlatSymbolRefAttr>(name);
  require(symbol != nullptr, "`{0}` names no computation", user.opcode());
  for (mlir::Operation *near = user->getParentOp(); near; near = near->getPrevNode())
    if (auto function = mlir::dyn_cast<FuncOp>(near);
        function && function.getSymNameAttr() == symbol.getAttr())
      return function;
  auto function = mlir::SymbolTable::lookupNearestSymbolFrom<FuncOp>(user, symbol);
  require(function != nullptr, "there is no computation `{0}`", symbol.getValue());
  return function;
}

bool isScalarType(mlir::Type type) {
  auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type);
  return ranked && ranked.getRank() == 0;
}

/// Whether each result is the operand at its position, as is so for any reshaping of a scalar.
bool changesNothing(Op op, const OpSemantics &semantics) {
  if (!llvm::equal(op->getOperandTypes(), op->getResultTypes()))
    return false;
  return semantics.has(Trait::Identity) ||
         (semantics.has(Trait::MovesElements) && op->getNumOperands() == 1 &&
          isScalarType(op->getOperand(0).getType()));
}

void requireDeclared(const Tensor &value, mlir::Type type, bool checksShape) {
  auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type);
  if (!ranked || dtypeOf(type) != value.dtype() ||
      (checksShape && ranked.getShape() != value.shape()))
    fault("a computation declares {0} for a value of {1} {2}", type, nameOf(value.dtype()),
          shapeText(value.shape()));
}

} // namespace

AppliedComputation::AppliedComputation(Op op, llvm::StringRef key)
    : AppliedComputation(calleeNamed(op, op->getAttr(key))) {}

AppliedComputation::AppliedComputation(FuncOp function, int64_t depth)
    : types(function.getArgumentTypes()), numParameters(types.size()) {
  results = addStepsOf(function, llvm::to_vector<3>(llvm::seq(numParameters)), depth);
  isElementwise &= llvm::all_of(types, isScalarType);
  plainFold = findFold();
}

AppliedComputation::Slots AppliedComputation::addStepsOf(FuncOp function, const Slots &arguments,
                                                         int64_t depth) {
  if (const Limit &limit = limitsOf(function.getContext()).callDepth; depth > limit.value)
    throw LimitExceeded(limit, std::to_string(depth));
  require(function.getBody().hasOneBlock() && function.getNumArguments() == arguments.size(),
          "the computation `{0}` does not take {1} arguments", function.getSymName(),
          arguments.size());
  llvm::SmallDenseMap<mlir::Value, unsigned, 16> slots;
  for (auto [parameter, slot] : llvm::zip(function.getArguments(), arguments))
    slots[parameter] = slot;
  for (mlir::Operation &op : function.front()) {
    Slots operands =
        llvm::map_to_vector<3>(op.getOperands(), [&](mlir::Value v) { return slots.lookup(v); });
    if (mlir::isa<mlir::func::ReturnOp>(op))
      return operands;
    Slots given = addStep(&op, std::move(operands), depth);
    require(given.size() == op.getNumResults(), "a call gives {0} results, not {1}", given.size(),
            op.getNumResults());
    for (auto [result, slot] : llvm::zip(op.getResults(), given))
      slots[result] = slot;
  }
  fault("the computation `{0}` has no root", function.getSymName());
}

AppliedComputation::Slots AppliedComputation::addStep(Op op, Slots operands, int64_t depth) {
  if (++numOps > maxAppliedOps)
    throw Unsupported("an applied computation has too many ops");
  llvm::StringRef opcode = op.opcode();
  if (opcode == "call" || opcode == "fusion")
    return addStepsOf(calleeNamed(op, op->getAttr(opcode == "call" ? "to_apply" : "calls")),
                      operands, depth + 1);
  if (op.target() == "Sharding" && operands.size() == op->getNumResults())
    return operands;
  Step step{op, findKernel(op), std::move(operands), static_cast<unsigned>(types.size())};
  if (auto names = op->getAttrOfType<mlir::ArrayAttr>("branch_computations");
      names && !names.empty()) {
    for (mlir::Attribute name : names) {
      step.branches.push_back({calleeNamed(op, name), depth + 1});
      anyStepRounds |= step.branches.back().rounds();
      numOps += step.branches.back().numOps;
    }
    isElementwise = false;
  } else if (!step.semantics) {
    throw Unsupported(("`" + opcode + "` is not supported in an applied computation").str());
  } else if (changesNothing(op, *step.semantics)) {
    return step.operands;
  } else {
    isElementwise &= step.semantics->has(Trait::Elementwise) || op->getNumOperands() == 0;
    anyStepRounds |= isRounded(step.semantics->rounding) &&
                     llvm::any_of(op->getResultTypes(), [](mlir::Type type) {
                       return isFloating(dtypeOf(type).value_or(DType::Bool));
                     });
  }
  llvm::append_range(types, op->getResultTypes());
  steps.push_back(std::move(step));
  return llvm::to_vector<3>(llvm::seq<unsigned>(steps.back().firstResult, types.size()));
}

std::optional<Fold> AppliedComputation::findFold() const {
  if (!isElementwise || numParameters != 2 || results.size() != 1 || types[0] != types[1] ||
      types[0] != types[results[0]])
    return std::nullopt;
  auto kindAt = [&](unsigned slot) { return kindOf(dtypeOf(types[slot]).value_or(DType::String)); };
  auto stepOf = [&](unsigned slot) -> const Step * {
    auto found = llvm::find_if(steps, [&](const Step &step) { return step.firstResult == slot; });
    return found == steps.end() ? nullptr : &*found;
  };
  auto unconverted = [&](unsigned slot) {
    for (const Step *step = stepOf(slot);
         step && step->op.opcode() == "convert" && step->operands.size() == 1 &&
         kindAt(slot) == Kind::Real && kindAt(step->operands[0]) == Kind::Real;
         step = stepOf(slot))
      slot = step->operands[0];
    return slot;
  };
  unsigned root = unconverted(results[0]);
  if (root == 1)
    return Fold::Replace;
  const Step *step = stepOf(root);
  if (!step || step->operands.size() != 2 ||
      unconverted(step->operands[0]) + unconverted(step->operands[1]) != 1)
    return std::nullopt;
  llvm::StringSwitch<std::optional<Fold>> opcode(step->op.opcode());
  if (kindAt(0) == Kind::Bool)
    return opcode.Cases({"or", "add", "maximum"}, Fold::Max)
        .Cases({"and", "multiply", "minimum"}, Fold::Min)
        .Default(std::nullopt);
  return opcode.Case("add", Fold::Sum)
      .Case("multiply", Fold::Product)
      .Case("maximum", Fold::Max)
      .Case("minimum", Fold::Min)
      .Default(std::nullopt);
}

Rounding AppliedComputation::roundingOfMany() const {
  if (!plainFold)
    return anyStepRounds ? Rounding::Composite : Rounding::Exact;
  if (plainFold == Fold::Sum)
    return Rounding::Accumulation;
  return plainFold == Fold::Product ? Rounding::Product : Rounding::Exact;
}

Tensors AppliedComputation::runSteps(llvm::ArrayRef<Tensor> arguments, const Slots &wanted,
                                     KernelHost &host) const {
  require(arguments.size() == numParameters, "a computation of {0} parameters is given {1}",
          numParameters, arguments.size());
  llvm::SmallVector<Tensor, 16> values(arguments);
  auto valuesAt = [&](const Slots &slots) {
    return llvm::map_to_vector<3>(slots, [&](unsigned slot) { return values[slot]; });
  };
  auto takeBranch = [&](const Step &step, llvm::ArrayRef<Tensor> operands) {
    require(!operands.empty(), "a conditional needs an index");
    uint64_t index = operands[0].only<int64_t>();
    index = operands[0].kind() == Kind::Bool ? 1 - index : index;
    const AppliedComputation &branch =
        step.branches[std::min<uint64_t>(index, step.branches.size() - 1)];
    size_t first = 1;
    for (const AppliedComputation *earlier = step.branches.data(); earlier != &branch; ++earlier)
      first += earlier->numParameters;
    require(first + branch.numParameters <= operands.size(), "a branch lacks its operands");
    return branch.run(operands.slice(first, branch.numParameters), host);
  };
  for (auto [argument, type] : llvm::zip(arguments, types))
    requireDeclared(argument, type, !isElementwise);
  for (const Step &step : steps) {
    auto operands = valuesAt(step.operands);
    // The host may have made any value precise, and one step need not cost the others their bits.
    Tensors given = step.semantics ? step.semantics->runPrecisely({step.op, operands, host})
                                   : takeBranch(step, operands);
    require(given.size() == step.op->getNumResults(), "`{0}` gives {1} results", step.op.opcode(),
            given.size());
    for (const Tensor &result : given) {
      requireDeclared(result, types[values.size()], !isElementwise || operands.empty());
      values.push_back(host.rounded(result));
    }
  }
  return valuesAt(wanted);
}

Tensors AppliedComputation::run(llvm::ArrayRef<Tensor> arguments, KernelHost &host) const {
  for (auto [argument, type] : llvm::zip(arguments, types))
    requireDeclared(argument, type, true);
  return runSteps(arguments, results, host);
}

Tensors AppliedComputation::applyToElements(llvm::ArrayRef<Tensor> arguments,
                                            KernelHost &host) const {
  require(!arguments.empty(), "there is nothing to apply the computation to");
  ShapeRef shape = arguments.front().shape();
  for (const Tensor &argument : arguments)
    kernels::requireShape(argument, shape, "each operand");
  if (isElementwise)
    // A result that comes from constants alone is still a scalar.
    return llvm::map_to_vector<1>(runSteps(arguments, results, host), [&](const Tensor &result) {
      return kernels::broadcastTo(result, shape);
    });
  std::vector<Tensors> parts;
  for (unsigned slot : results) {
    std::optional<DType> dtype = dtypeOf(types[slot]);
    require(dtype && isScalarType(types[slot]), "the computation must give scalars");
    parts.push_back({Tensor::zeros(*dtype, 0)});
  }
  for (int64_t position = 0; position < arguments.front().size(); ++position) {
    auto scalars =
        llvm::map_to_vector<4>(arguments, [&](const Tensor &t) { return t.take(position, {}); });
    for (auto [list, scalar] : llvm::zip(parts, runSteps(scalars, results, host)))
      list.push_back(scalar.reshaped(1));
  }
  return llvm::map_to_vector<1>(parts, [&](const Tensors &list) {
    return Tensor::concat(kernels::inOnePrecision(list), 0).reshaped(shape);
  });
}

Tensor AppliedComputation::compare(llvm::ArrayRef<Tensor> operands, llvm::ArrayRef<int64_t> first,
                                   llvm::ArrayRef<int64_t> second, KernelHost &host) const {
  require(results.size() == 1, "a comparator must have one result");
  Tensors pairs;
  for (const Tensor &operand : operands)
    for (llvm::ArrayRef<int64_t> positions : {first, second})
      pairs.push_back(operand.take(positions, std::ssize(positions)));
  return applyToElements(pairs, host).front();
}

std::optional<AppliedComputation::SortKeys>
AppliedComputation::sortKeys(llvm::ArrayRef<Tensor> operands, KernelHost &host) const {
  if (!isElementwise || results.size() != 1)
    return std::nullopt;
  // For each slot, a bit for each of the two elements that it depends on.
  llvm::SmallVector<unsigned> sides(types.size());
  for (unsigned parameter = 0; parameter < numParameters; ++parameter)
    sides[parameter] = 1 << (parameter % 2);
  const Step *root = nullptr;
  for (const Step &step : steps) {
    for (unsigned result = 0; result < step.op->getNumResults(); ++result)
      for (unsigned operand : step.operands)
        sides[step.firstResult + result] |= sides[operand];
    root = step.firstResult == results.front() ? &step : root;
  }
  if (!root || root->op.opcode() != "compare" || root->operands.size() != 2 ||
      sides[root->operands[0]] != 1 || sides[root->operands[1]] != 2)
    return std::nullopt;
  Tensors pairs;
  for (const Tensor &operand : operands)
    pairs.append(2, operand);
  Tensors keys = runSteps(pairs, root->operands, host);
  return keys[0].identicalTo(keys[1]) ? std::optional(SortKeys{root->op, keys[0]}) : std::nullopt;
}

kernels::Combiner AppliedComputation::combiner(DType dtype, KernelHost &host) const {
  require(numParameters > 0 && dtypeOf(types[0]) == dtype, "the reducer does not take {0}",
          nameOf(dtype));
  return {
      [this, &host](llvm::ArrayRef<Tensor> operands) { return applyToElements(operands, host); },
      plainFold};
}

} // namespace shardcheck::hlo
