// On which values TensorFlow's ops are defined.

#include "frontends/tensorflow/actions.h"
#include "frontends/tensorflow/semantics.h"

using namespace mlir;

namespace shardcheck {
namespace {

struct DomainRequester {
  DomainRequests &requests;

  /// 1 if it is not known.
  int64_t sizeOf(Value value, int64_t axis) {
    ArrayRef<int64_t> shape = requests.shapeOf(value);
    axis += axis < 0 ? std::ssize(shape) : 0;
    return axis >= 0 && axis < std::ssize(shape) ? std::max<int64_t>(shape[axis], 1) : 1;
  }

  /// Empty unless the value is a constant.
  Shape integersOf(Value value) {
    Tensor constant = requests.constantOf(value);
    return constant.kind() == Kind::Integer ? Shape(constant.ints()) : Shape();
  }

  void requestIndices(TfOp op) {
    StringRef name = op.name().drop_front(3);
    auto operand = [&](unsigned position) { return op->getOperand(position); };
    auto columns = [&](ArrayRef<int64_t> shape, Value indices) {
      requests.requestIndices(indices, shape.take_front(sizeOf(indices, -1)));
    };
    if (name == "GatherV2") {
      Shape axis = integersOf(operand(2));
      requests.requestIndices(operand(1), sizeOf(operand(0), axis.empty() ? 0 : axis.front()));
    } else if (name == "Gather" || name == "ResourceGather" ||
               name.starts_with("ResourceScatter")) {
      requests.requestIndices(operand(1), sizeOf(operand(0), op.intAttr("batch_dims")));
    } else if (name == "GatherNd" || name.starts_with("TensorScatter")) {
      columns(requests.shapeOf(operand(0)), operand(1));
    } else if (name == "ScatterNd") {
      columns(integersOf(operand(2)), operand(0));
    } else if (name == "OneHot") {
      requests.requestIndices(operand(0), integersOf(operand(1)));
    } else if (name.starts_with("UnsortedSegment")) {
      requests.requestIndices(operand(1), integersOf(operand(2)));
    } else if (name == "SparseSoftmaxCrossEntropyWithLogits" || name == "InTopKV2") {
      requests.requestIndices(operand(1), sizeOf(operand(0), -1));
    } else if (name == "LeftShift" || name == "RightShift") {
      requests.requestIndices(operand(1), 8);
    } else if (name == "Case" || name == "CaseRegion") {
      requests.requestIndices(operand(0), op->getNumRegions() + std::ssize(calleesOf(op)));
    } else if (name == "Slice") {
      Shape bounds = integersOf(operand(2));
      for (auto [axis, bound] : llvm::enumerate(bounds))
        bound = sizeOf(operand(0), axis) - std::max<int64_t>(bound, 0) + 1;
      requests.requestIndices(operand(1), bounds);
    }
  }

  void requestWeights(TfOp op) {
    StringRef name = op.name();
    if (name.contains("MatMul")) {
      bool transposed = op.boolAttr("transpose_b") || op.boolAttr("adj_y");
      requests.request(op->getOperand(1),
                       {.fanIn = sizeOf(op->getOperand(1), transposed ? -1 : -2)});
    } else if (name == "tf.Conv2D" || name == "tf.Conv3D") {
      int64_t terms = 1;
      for (size_t axis = 0; axis + 1 < requests.shapeOf(op->getOperand(1)).size(); ++axis)
        terms = llvm::SaturatingMultiply<uint32_t>(terms, sizeOf(op->getOperand(1), axis));
      requests.request(op->getOperand(1), {.fanIn = terms});
    } else if (name == "tf.Einsum" && op->getNumOperands() == 2) {
      auto [inputs, output] = op.stringAttr("equation").split("->");
      int64_t terms = 1;
      for (auto [fromEnd, label] : llvm::enumerate(llvm::reverse(inputs.split(',').second)))
        if (label != '.' && !output.contains(label))
          terms =
              llvm::SaturatingMultiply<uint32_t>(terms, sizeOf(op->getOperand(1), -1 - fromEnd));
      requests.request(op->getOperand(1), {.fanIn = terms});
    }
  }

  void requestRanges(TfOp op) {
    static const llvm::StringMap<std::vector<OperandDomain>> domains = [] {
      OperandDomain any;
      OperandDomain nonZero{.nonZero = true};
      OperandDomain positive{.positive = true};
      OperandDomain small{.small = true};
      OperandDomain fraction{.positive = true, .small = true};
      llvm::StringMap<std::vector<OperandDomain>> table;
      auto add = [&](std::initializer_list<StringRef> names,
                     const std::vector<OperandDomain> &hints) {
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
    if (Tensor exponent = op.is("tf.Pow") ? requests.constantOf(op->getOperand(1)) : Tensor();
        exponent.kind() == Kind::Real && exponent.size() > 0 && llvm::all_equal(exponent.reals()) &&
        exponent.reals()[0] == std::trunc(exponent.reals()[0]))
      return;
    if (auto found = domains.find(op.name()); found != domains.end())
      for (auto [operand, hint] : llvm::zip(op->getOperands(), found->second))
        requests.request(operand, hint);
  }
};

} // namespace

void requestDomains(Operation *op, DomainRequests &requests) {
  DomainRequester requester{requests};
  requester.requestIndices(op);
  requester.requestWeights(op);
  requester.requestRanges(op);
}

} // namespace shardcheck
