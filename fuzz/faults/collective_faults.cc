#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

bool isAllReduceOf(TfOp op, StringRef origin) {
  return op.is("tf.DTensorAllReduce") && originOf(op) == origin;
}

Rewrite dropsAllReduceOf(StringRef origin) {
  return [=](TfOp op) {
    if (isAllReduceOf(op, origin))
      bypass(op);
  };
}

Rewrite reducesWith(StringRef origin, StringRef combiner) {
  return [=](TfOp op) {
    if (isAllReduceOf(op, origin))
      setCombiner(op, combiner);
  };
}

/// Of two summed labels, only one's mesh dimension is reduced over.
void reducesOneLabel(TfOp op) {
  Tensor groups = isAllReduceOf(op, "tf.Einsum") ? constantOf(op->getOperand(1)) : Tensor();
  if (groups && groups.dim(1) > 2 && groups.dim(1) % 2 == 0)
    op->setOperand(1, Editor(op).constant(groups.reshaped({groups.size() / 2, 2})));
}

/// A guard against zero is added on each device, before the sum.
void epsilonOnEachDevice(TfOp op) {
  if (isAllReduceOf(op, "tf.Softmax") && op.stringAttr("reduce_op") == "Add")
    op->setOperand(0, Editor(op).withNumber("tf.AddV2", op->getOperand(0), 1e-6));
}

const Layout &layoutIn(TfOp op, StringRef name) {
  return cast<dtensor::LayoutAttr>(op.attr(name)).getValue();
}

/// Two mesh dimensions of one size change places, in a tensor of at least some rank.
Rewrite confusesMeshDims(StringRef name, int64_t minRank) {
  return [=](TfOp op) {
    if (!op.is(name) || layoutIn(op, "input_layout").rank() < minRank)
      return;
    ArrayRef<MeshDim> dims = layoutIn(op, "input_layout").mesh().dims();
    if (dims.size() < 2 || dims[0].size != dims[1].size)
      return;
    std::array<Spec, 2> pair = {Spec::named(dims[0].name), Spec::named(dims[1].name)};
    for (StringRef attr : {"input_layout", "output_layout"}) {
      Specs specs(layoutIn(op, attr).specs());
      for (Spec &spec : specs)
        spec = llvm::is_contained(pair, spec) ? pair[spec == pair[0] ? 1 : 0] : spec;
      op->setAttr(attr, dtensor::LayoutAttr::get(op->getContext(),
                                                 Layout(layoutIn(op, attr).mesh(), specs)));
    }
  };
}

/// The transpose after an all-to-all is not the inverse of the one before it.
void leavesLastAxesSwapped(TfOp op) {
  std::optional<Shape> shape =
      op.is("tf.DTensorAllToAll") ? staticShapeOf(op->getOperand(0)) : std::nullopt;
  if (!shape || shape->size() != 4)
    return;
  Editor editor(op);
  Value operand = op->getOperand(0);
  Shape swapped = {(*shape)[0], (*shape)[1], (*shape)[3], (*shape)[2]};
  Value moved = editor.op("tf.Transpose", cast<TensorType>(operand.getType()).clone(swapped),
                          {operand, editor.constant(Tensor::integers(DType::I32, {0, 1, 3, 2}))});
  op->setOperand(0, editor.op("tf.Reshape", operand.getType(),
                              {moved, editor.constant(Tensor::integers(DType::I32, *shape))}));
}

/// Gathering by summing with zeros turns -0 into +0.
void losesNegativeZero(TfOp op) {
  if (op.is("tf.DTensorAllGather") && kindOf(*dtypeOf(op->getOperand(0).getType())) == Kind::Real)
    op->setOperand(0, Editor(op).withNumber("tf.AddV2", op->getOperand(0), 0));
}

/// A dtype that the run time lacks travels as a narrower one.
Rewrite travelsAs(StringRef name, DType from, DType to) {
  return [=](TfOp op) {
    if (!op.is(name) || dtypeOf(op->getOperand(0).getType()) != from)
      return;
    Editor editor(op);
    op->setOperand(0, editor.cast(editor.cast(op->getOperand(0), to), from));
  };
}

void meanIsNotDivided(TfOp op) {
  if (op.is("tf.CollectiveReduceV2"))
    op->setAttr("final_op", StringAttr::get(op->getContext(), "Id"));
}

void groupsShareKey(TfOp op) {
  if (op.is("tf.CollectiveGatherV2"))
    op->setOperand(2, Editor(op).constant(Tensor::integer(DType::I32, 0)));
}

void permutesBackwards(TfOp op) {
  Tensor pairs = op.is("tf.CollectivePermute") ? constantOf(op->getOperand(1)) : Tensor();
  if (pairs && pairs.size() > 0)
    op->setOperand(1, Editor(op).constant(pairs.strided(pairs.shape(), {2, -1}, 1)));
}

} // namespace

std::vector<InjectedFault> collectiveFaults() {
  using enum Stage;
  return {
      {"bias-gradient-not-reduced", "expansion", Expanded, dropsAllReduceOf("tf.BiasAddGrad")},
      {"filter-gradient-not-reduced", "expansion", Expanded,
       dropsAllReduceOf("tf.Conv2DBackpropFilter")},
      {"segment-sum-not-reduced", "expansion", Expanded, dropsAllReduceOf("tf.UnsortedSegmentSum")},
      {"product-reduced-by-sum", "expansion", Expanded, reducesWith("tf.Prod", "Add")},
      {"any-reduced-by-all", "expansion", Expanded, reducesWith("tf.Any", "All")},
      {"einsum-two-summed-labels", "expansion", Expanded, reducesOneLabel},
      {"epsilon-on-each-device", "expansion", Expanded, epsilonOnEachDevice},
      {"halo-from-wrong-side", "expansion", Expanded, permutesBackwards},
      {"gather-wrong-mesh-dimension", "planner", Expanded,
       confusesMeshDims("tf.DTensorAllGather", 3)},
      {"scatter-wrong-mesh-dimension", "planner", Expanded,
       confusesMeshDims("tf.DTensorAllScatter", 1)},
      {"all-to-all-wrong-mesh-dimension", "planner", Expanded,
       confusesMeshDims("tf.DTensorAllToAll", 2)},
      {"all-to-all-last-axes-of-rank-4", "lowering", Expanded, leavesLastAxesSwapped},
      {"gather-loses-negative-zero", "lowering", Expanded, losesNegativeZero},
      {"f64-reduced-as-f32", "lowering", Expanded,
       travelsAs("tf.DTensorAllReduce", DType::F64, DType::F32)},
      {"f32-reduced-as-bf16", "lowering", Expanded,
       travelsAs("tf.DTensorAllReduce", DType::F32, DType::BF16)},
      {"bf16-reduced-as-f16", "lowering", Expanded,
       travelsAs("tf.DTensorAllReduce", DType::BF16, DType::F16)},
      {"i64-reduced-as-i32", "lowering", Expanded,
       travelsAs("tf.DTensorAllReduce", DType::I64, DType::I32)},
      {"i32-reduced-as-f32", "lowering", Expanded,
       travelsAs("tf.DTensorAllReduce", DType::I32, DType::F32)},
      {"i32-gathered-as-i16", "lowering", Expanded,
       travelsAs("tf.DTensorAllGather", DType::I32, DType::I16)},
      {"complex-gathered-as-real", "lowering", Expanded,
       travelsAs("tf.DTensorAllGather", DType::C64, DType::F32)},
      {"mean-not-divided", "lowering", Lowered, meanIsNotDivided},
      {"groups-share-key", "lowering", Lowered, groupsShareKey},
  };
}

} // namespace shardcheck::faults
