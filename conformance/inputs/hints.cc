#include "conformance/inputs/hints.h"

#include "conformance/inputs/value_flow.h"
#include "ir/annotations.h"
#include "ir/dialects.h"
#include "reference/interpreter/plan.h"
#include "reference/tensor/tensor_attr.h"

#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace shardcheck {
namespace {

void tighten(InputHint &hint, const InputHint &more) {
  if (hint.bounds.size() == more.bounds.size())
    for (auto [mine, theirs] : llvm::zip(hint.bounds, more.bounds))
      mine = std::min(mine, theirs);
  else if (hint.bounds.empty())
    hint.bounds = more.bounds;
  else if (!more.bounds.empty())
    hint.bounds = {std::min(*llvm::min_element(hint.bounds), *llvm::min_element(more.bounds))};
  hint.nonZero |= more.nonZero;
  hint.positive |= more.positive;
  hint.small |= more.small;
  hint.aboveOne |= more.aboveOne;
  hint.wellConditioned |= more.wellConditioned;
  hint.fanIn = std::max(hint.fanIn, more.fanIn);
}

/// The result's elements are among those of its operands of the same element type.
bool movesElements(TfOp op) {
  static const llvm::StringSet<> movers = {
      "tf.GatherV2",         "tf.ResourceGather",    "tf.IdentityN",           "tf.SelectV2",
      "tf.DTensorAllGather", "tf.DTensorAllScatter", "tf.TPUPartitionedInput", "tf.Select"};
  return (op.info() && (op.info()->family == "shape" || op.info()->family == "slicing")) ||
         movers.contains(op.name());
}

/// The result is positive if the operands are, and may well not be otherwise.
bool keepsPositive(TfOp op) {
  static const llvm::StringSet<> names = {
      "tf.Add",  "tf.AddV2", "tf.AddN", "tf.BiasAdd", "tf.Mul",        "tf.RealDiv", "tf.Sum",
      "tf.Mean", "tf.Min",   "tf.Max",  "tf.Minimum", "tf.Reciprocal", "tf.Prod",    "tf.Tanh"};
  return names.contains(op.name()) && (!op.is("tf.Mul") || !llvm::all_equal(op->getOperands()));
}

class HintFinder {
public:
  explicit HintFinder(const Program &program) : flow(program) {
    program.module().walk([&](Operation *op) { addDemandsOf(op); });
    while (!pending.empty())
      handOn(pending.pop_back_val());
  }

  InputHint hintOf(Value value) const { return hints.lookup(value); }

private:
  void demand(Value value, const InputHint &more) {
    InputHint &hint = hints[value];
    InputHint before = hint;
    tighten(hint, more);
    if (hint != before)
      pending.push_back(value);
  }

  void handOn(Value value) {
    InputHint hint = hints[value];
    for (Value original : flow.originalsOf(value))
      demand(original, hint);
    TfOp op = value.getDefiningOp();
    if (!op)
      return;
    if (!movesElements(op)) {
      bool isSum = op.is("tf.Add") || op.is("tf.AddV2");
      hint = {.positive = keepsPositive(op) && (hint.positive || (hint.nonZero && isSum))};
    }
    if (hint != InputHint())
      for (Value operand : op->getOperands())
        if (TensorType type = valueTypeOf(operand.getType());
            type && dtypeOf(type) == dtypeOf(value.getType()))
          demand(operand, hint);
  }

  ArrayRef<int64_t> shapeOf(Value value) {
    Value ranked = flow.traceUntil(value, [](Value candidate) {
      TensorType type = valueTypeOf(candidate.getType());
      return type && type.hasRank();
    });
    return ranked ? valueTypeOf(ranked.getType()).getShape() : ArrayRef<int64_t>();
  }

  /// 1 if it is not known.
  int64_t sizeOf(Value value, int64_t axis) {
    ArrayRef<int64_t> shape = shapeOf(value);
    axis += axis < 0 ? std::ssize(shape) : 0;
    return axis >= 0 && axis < std::ssize(shape) ? std::max<int64_t>(shape[axis], 1) : 1;
  }

  Shape constantOf(Value value) {
    DenseIntElementsAttr ints;
    if (!flow.traceUntil(value, [&](Value v) { return matchPattern(v, m_Constant(&ints)); }) ||
        ints.size() > 64)
      return {};
    return llvm::map_to_vector<5>(ints, [](const APInt &n) { return n.getSExtValue(); });
  }

  void demandIndices(Value indices, ArrayRef<int64_t> bounds) {
    if (!bounds.empty())
      demand(indices, {.bounds = llvm::map_to_vector<5>(
                           bounds, [](int64_t bound) { return std::max<int64_t>(bound, 1); })});
  }

  void addIndexDemands(TfOp op) {
    StringRef name = op.name().drop_front(3);
    auto operand = [&](unsigned position) { return op->getOperand(position); };
    auto columns = [&](ArrayRef<int64_t> shape, Value indices) {
      demandIndices(indices, shape.take_front(sizeOf(indices, -1)));
    };
    if (name == "GatherV2") {
      Shape axis = constantOf(operand(2));
      demandIndices(operand(1), sizeOf(operand(0), axis.empty() ? 0 : axis.front()));
    } else if (name == "Gather" || name == "ResourceGather" ||
               name.starts_with("ResourceScatter")) {
      demandIndices(operand(1), sizeOf(operand(0), op.intAttr("batch_dims")));
    } else if (name == "GatherNd" || name.starts_with("TensorScatter")) {
      columns(shapeOf(operand(0)), operand(1));
    } else if (name == "ScatterNd") {
      columns(constantOf(operand(2)), operand(0));
    } else if (name == "OneHot") {
      demandIndices(operand(0), constantOf(operand(1)));
    } else if (name.starts_with("UnsortedSegment")) {
      demandIndices(operand(1), constantOf(operand(2)));
    } else if (name == "SparseSoftmaxCrossEntropyWithLogits" || name == "InTopKV2") {
      demandIndices(operand(1), sizeOf(operand(0), -1));
    } else if (name == "LeftShift" || name == "RightShift") {
      demandIndices(operand(1), 8);
    } else if (name == "Case" || name == "CaseRegion") {
      demandIndices(operand(0), op->getNumRegions() + std::ssize(calleesOf(op)));
    } else if (name == "Slice") {
      Shape bounds = constantOf(operand(2));
      for (auto [axis, bound] : llvm::enumerate(bounds))
        bound = sizeOf(operand(0), axis) - std::max<int64_t>(bound, 0) + 1;
      demandIndices(operand(1), bounds);
    }
  }

  void addWeightDemands(TfOp op) {
    StringRef name = op.name();
    if (name.contains("MatMul")) {
      bool transposed = op.boolAttr("transpose_b") || op.boolAttr("adj_y");
      demand(op->getOperand(1), {.fanIn = sizeOf(op->getOperand(1), transposed ? -1 : -2)});
    } else if (name == "tf.Conv2D" || name == "tf.Conv3D") {
      int64_t terms = 1;
      for (size_t axis = 0; axis + 1 < shapeOf(op->getOperand(1)).size(); ++axis)
        terms = llvm::SaturatingMultiply<uint32_t>(terms, sizeOf(op->getOperand(1), axis));
      demand(op->getOperand(1), {.fanIn = terms});
    } else if (name == "tf.Einsum" && op->getNumOperands() == 2) {
      auto [inputs, output] = op.stringAttr("equation").split("->");
      int64_t terms = 1;
      for (auto [fromEnd, label] : llvm::enumerate(llvm::reverse(inputs.split(',').second)))
        if (label != '.' && !output.contains(label))
          terms =
              llvm::SaturatingMultiply<uint32_t>(terms, sizeOf(op->getOperand(1), -1 - fromEnd));
      demand(op->getOperand(1), {.fanIn = terms});
    }
  }

  void addDomainDemands(TfOp op) {
    static const llvm::StringMap<std::vector<InputHint>> domains = [] {
      InputHint any;
      InputHint nonZero{.nonZero = true};
      InputHint positive{.positive = true};
      InputHint small{.small = true};
      InputHint fraction{.positive = true, .small = true};
      llvm::StringMap<std::vector<InputHint>> table;
      auto add = [&](std::initializer_list<StringRef> names, const std::vector<InputHint> &hints) {
        for (StringRef name : names)
          table["tf." + name.str()] = hints;
      };
      add({"Log", "Log1p", "Sqrt", "Rsqrt", "Lgamma", "Digamma"}, {positive});
      add({"Pow", "Igamma", "Igammac", "IgammaGradA", "Polygamma"}, {positive, positive});
      add({"Xlogy", "Xlog1py"}, {any, positive});
      add({"Div", "RealDiv", "FloorDiv", "FloorMod", "Mod", "TruncateDiv", "TruncateMod"},
          {any, nonZero});
      add({"Reciprocal", "Inv", "SqrtGrad"}, {nonZero});
      add({"Acos", "Asin", "Atanh", "Erfinv"}, {small});
      add({"Ndtri"}, {fraction});
      add({"Betainc"}, {positive, positive, fraction});
      add({"Acosh"}, {{.aboveOne = true}});
      add({"Zeta"}, {{.aboveOne = true}, positive});
      add({"Cholesky", "MatrixInverse", "MatrixTriangularSolve"}, {{.wellConditioned = true}});
      add({"FusedBatchNormV3"}, {any, any, any, any, positive});
      add({"FusedBatchNormGradV3"}, {any, any, any, any, positive});
      add({"ResourceApplyAdam"},
          {any, any, positive, fraction, fraction, fraction, fraction, fraction, fraction});
      add({"ResourceApplyAdagradV2"}, {any, positive, fraction, fraction});
      add({"ResourceApplyCenteredRMSProp"},
          {any, small, {.aboveOne = true}, any, fraction, fraction, fraction, fraction});
      return table;
    }();
    // Any number has whole powers.
    DenseFPElementsAttr exponent;
    if (op.is("tf.Pow") &&
        flow.traceUntil(op->getOperand(1),
                        [&](Value v) { return matchPattern(v, m_Constant(&exponent)); }) &&
        exponent.isSplat() && exponent.getSplatValue<APFloat>().isInteger())
      return;
    if (auto found = domains.find(op.name()); found != domains.end())
      for (auto [operand, hint] : llvm::zip(op->getOperands(), found->second))
        demand(operand, hint);
  }

  void addDemandsOf(TfOp op) {
    if (!op.info())
      return;
    addIndexDemands(op);
    addWeightDemands(op);
    addDomainDemands(op);
  }

  ValueFlow flow;
  DenseMap<Value, InputHint> hints;
  SmallVector<Value> pending;
};

} // namespace

std::vector<InputHint> findInputHints(const Program &program) {
  HintFinder finder(program);
  func::FuncOp entry = program.signature().entry;
  std::vector<InputHint> hints;
  Shape shardCounts;
  for (const Port &port : program.signature().arguments)
    for (int64_t axis = 0; axis < port.layout.rank(); ++axis)
      if (int64_t count = port.layout.numShards(axis);
          count > 1 && !llvm::is_contained(shardCounts, count))
        shardCounts.push_back(count);
  for (const Port &port : program.signature().arguments) {
    hints.push_back(finder.hintOf(entry.getArgument(port.position)));
    hints.back().shardCounts = shardCounts;
    if (!port.layout.isEmpty())
      for (const auto &dim : port.layout.mesh().dims())
        if (dim.size > 1)
          hints.back().shardCounts.push_back(dim.size);
  }
  return hints;
}

NamedTensors foldedArguments(const Program &program) {
  NamedTensors folded;
  func::FuncOp entry = program.signature().entry;
  entry.walk([&](Operation *op) {
    auto index = op->getAttrOfType<IntegerAttr>(annotation::fromArgIndex);
    auto value = dyn_cast_or_null<DenseElementsAttr>(TfOp(op).attr("value"));
    if (!index || !value || !dtypeOf(value.getType()) || value.size() > 64)
      return;
    // On a constant, the index leaves out the device id.
    for (const Port &port : program.signature().arguments)
      if (port.position == index.getValue() + 1 && entry.getArgument(port.position).use_empty() &&
          port.dtype == dtypeOf(value.getType()) && port.admits(value.getType().getShape()))
        folded[port.name] = tensorFromAttr(value);
  });
  return folded;
}

} // namespace shardcheck
