#include "frontends/hlo/catalogue/signs.h"

#include "frontends/hlo/listing/geometry.h"
#include "frontends/hlo/listing/tiling.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck::hlo::signs {
namespace {

ShapeRef shapeOf(Value value) { return cast<RankedTensorType>(value.getType()).getShape(); }
Sharding givenTo(Value value) { return shardingOf(value).value_or(Sharding()); }
int64_t tilesOf(Value value, int64_t axis) { return listing::tilesAlong(givenTo(value), axis); }

/// Through the copies that stand for constraints.
Op sourceOf(Value value) {
  Op op = value.getDefiningOp();
  return op.opcode() == "copy" ? sourceOf(op->getOperand(0)) : op;
}

/// XLA partitions slices and pads as windows of one element.
struct SlidingAxis : listing::WindowAxis {
  int64_t operandSize, resultSize, operandTiles, resultTiles;
};

std::vector<SlidingAxis> slidingAxesOf(Op op) {
  std::vector<SlidingAxis> axes;
  auto add = [&](listing::WindowAxis window, int64_t from, int64_t to) {
    Value operand = op->getOperand(0);
    Value result = op->getResult(0);
    axes.push_back({window, shapeOf(operand)[from], shapeOf(result)[to], tilesOf(operand, from),
                    tilesOf(result, to)});
  };
  for (auto [axis, start] : llvm::enumerate(op.integers("slice_starts")))
    add({.stride = op.integers("slice_strides")[axis], .low = -start}, axis, axis);
  for (auto [axis, low] : llvm::enumerate(op.integers("padding_low")))
    add({.low = low,
         .high = op.integers("padding_high")[axis],
         .baseDilation = op.integers("padding_interior")[axis] + 1},
        axis, axis);
  bool convolves = op.opcode() == "convolution";
  for (auto [axis, size] : llvm::enumerate(op.integers("window_size"))) {
    auto field = [&](StringRef key) { return op.integers(key)[axis]; };
    add({size, field("window_stride"), field("window_pad_low"), field("window_pad_high"),
         field("window_lhs_dilate"), field("window_rhs_dilate")},
        convolves ? op.integers("input_dims")[axis + 2] : axis,
        convolves ? op.integers("output_dims")[axis + 2] : axis);
  }
  return axes;
}

bool anyAxis(Op op, function_ref<bool(const SlidingAxis &)> test) {
  return llvm::any_of(slidingAxesOf(op), test);
}

/// A simplifier rewrites several ops at once, so the blame may fall on one shortly before.
bool feeds(Op op, function_ref<bool(Op)> test) {
  for (int steps = 0; steps < 5 && op; ++steps) {
    if (test(op))
      return true;
    op = op->use_empty() ? nullptr : *op->user_begin();
  }
  return false;
}

bool anyAboveOne(Op op, std::initializer_list<StringRef> keys) {
  return llvm::any_of(keys, [&](StringRef key) {
    return op.integer(key) > 1 || llvm::any_of(op.integers(key), [](int64_t n) { return n > 1; });
  });
}

} // namespace

bool hasOneWindowOffTheStart(Op op) {
  return anyAxis(op, [](const SlidingAxis &axis) { return axis.resultSize == 1 && axis.low != 0; });
}

bool dilatesWholeOperand(Op op) {
  return anyAxis(op, [](const SlidingAxis &axis) {
    return axis.baseDilation > 1 && axis.operandTiles == 1 && axis.resultTiles > 1;
  });
}

bool shiftsWholeOperand(Op op) {
  return anyAxis(op, [](const SlidingAxis &axis) {
    int64_t windows = llvm::alignTo(axis.resultSize, axis.resultTiles);
    int64_t padded = ((windows - 1) * axis.stride) + ((axis.size - 1) * axis.windowDilation) + 1;
    return axis.low != 0 && axis.operandTiles == 1 && axis.resultTiles > 1 &&
           (padded == axis.operandSize || axis.low + axis.high == 0);
  });
}

bool cropsDilatedOperand(Op op) {
  return anyAxis(op, [](const SlidingAxis &axis) { return axis.baseDilation > 1 && axis.low < 0; });
}

bool sharesHalo(Op op) {
  return llvm::any_of(op->getOperand(0).getUsers(), [&](Op other) {
    return other != op && llvm::is_contained({"pad", "reduce-window"}, other.opcode()) &&
           shapeOf(other->getResult(0)) == shapeOf(op->getResult(0));
  });
}

bool isVariadic(Op op) { return op->getNumResults() > 1; }
bool hasGroups(Op op) { return anyAboveOne(op, {"feature_group_count", "batch_group_count"}); }

bool splitsKernelWithCopies(Op op) {
  return llvm::all_of(op->getOperands(),
                      [](Value each) { return givenTo(each).kind == Sharding::Kind::Tiled; }) &&
         llvm::any_of(op->getOperands(), [](Value each) {
           return listing::hasSubgroup(givenTo(each), Sharding::Subgroup::Replicated);
         });
}

bool reversesSplitKernel(Op op) {
  return llvm::is_contained(op.integers("window_rhs_reversal"), 1) &&
         givenTo(op->getOperand(1)).kind == Sharding::Kind::Tiled;
}

bool splitsIndexVector(Op op) {
  return tilesOf(op->getOperand(op->getNumResults()), op.integer("index_vector_dim")) > 1;
}

bool updatesSplitDimension(Op op) {
  return llvm::any_of(llvm::enumerate(shapeOf(op->getOperand(1))), [&](auto size) {
    int64_t room = shapeOf(op->getResult(0))[size.index()] - size.value();
    Op source = sourceOf(op->getOperand(2 + size.index()));
    auto start = source ? source->getAttrOfType<DenseIntElementsAttr>("value") : nullptr;
    return tilesOf(op->getResult(0), size.index()) > 1 &&
           (start ? (*start.begin()).ugt(room) : size.value() == 1);
  });
}

bool takesSummedZeros(Op op) {
  auto isSummed = [](Value operand) {
    Op source = operand.getDefiningOp();
    Value moved = source.opcode() == "copy" ? source->getOperand(0) : operand;
    return !listing::splitsEvenly(givenTo(moved), shapeOf(moved)) ||
           llvm::is_contained({"gather", "concatenate", "scatter"}, sourceOf(operand).opcode());
  };
  return takesFloats(op) && llvm::any_of(op->getOperands(), isSummed);
}

bool takesFloats(Op op) { return isa<FloatType>(getElementTypeOrSelf(op->getOperand(0))); }

bool isLeftUnreduced(Op op) {
  return llvm::any_of(op->getUsers(), [](Operation *user) {
    Sharding sharding = shardingOf(user).value_or(Sharding());
    return listing::hasSubgroup(sharding, Sharding::Subgroup::Unreduced);
  });
}

bool feedsDynamicSlice(Op op) {
  return feeds(
      op, [](Op user) { return llvm::is_contained({"dynamic-slice", "gather"}, user.opcode()); });
}

bool reducesByOrder(Op op) {
  func::FuncOp combiner = op.computation("to_apply");
  return combiner && takesFloats(op) && llvm::any_of(combiner.front(), [](Operation &inner) {
           return llvm::is_contained({"maximum", "minimum"}, Op(&inner).opcode());
         });
}

bool hasOtherDeviceOrder(Op op) {
  Sharding result = givenTo(op->getResult(0));
  return llvm::any_of(op->getOperands(), [&](Value operand) {
    Sharding own = givenTo(operand);
    return own.kind == Sharding::Kind::Tiled && result.kind == Sharding::Kind::Tiled &&
           !(listing::asIota(own.devices) && listing::asIota(result.devices));
  });
}

bool hasBaseDilation(Op op) {
  return anyAxis(op, [](const SlidingAxis &axis) { return axis.baseDilation > 1; });
}

bool givesZerosToDivision(Op op) {
  return takesFloats(op) && llvm::any_of(op->getUsers(), [](Op user) {
           return user.opcode() == "copy"
                      ? givesZerosToDivision(user)
                      : llvm::is_contained({"divide", "atan2", "power", "rsqrt", "sort", "topk"},
                                           user.opcode());
         });
}

bool hasUnevenUpdates(Op op) {
  return llvm::any_of(op->getOperands().drop_front(op->getNumResults()), [](Value each) {
    return !listing::splitsEvenly(givenTo(each), shapeOf(each));
  });
}

bool hasOverlappingWindows(Op op) {
  return anyAxis(
      op, [](const SlidingAxis &axis) { return axis.resultTiles > 1 && axis.size > axis.stride; });
}

bool needsPaddingForSplitKernel(Op op) {
  return givenTo(op->getOperand(1)).kind == Sharding::Kind::Tiled &&
         anyAxis(op, [](const SlidingAxis &axis) {
           return axis.operandTiles > 1 && axis.windowDilation > 1;
         });
}

bool crops(Op op) {
  return anyAxis(op, [](const SlidingAxis &axis) { return axis.low < 0 || axis.high < 0; });
}

bool splitsGroupedBatch(Op op) {
  return op.integer("batch_group_count") > 1 &&
         tilesOf(op->getResult(0), op.integers("output_dims")[0]) > 1;
}

bool splitsBatchesAndMore(Op op) {
  Sharding indices = givenTo(op->getOperand(op->getNumResults()));
  return !op.integers("input_batching_dims").empty() &&
         llvm::count_if(indices.tiles, [](int64_t tiles) { return tiles > 1; }) > 1;
}

bool reordersGroupedResult(Op op) {
  return hasGroups(op) && op.integers("input_dims") != op.integers("output_dims");
}

bool feedsReversedConvolution(Op op) {
  return feeds(op,
               [](Op user) { return llvm::is_contained(user.integers("window_rhs_reversal"), 1); });
}

bool hasPermutedOperand(Op op) {
  Sharding operand = givenTo(op->getOperand(0));
  return operand.kind == Sharding::Kind::Tiled && !listing::asIota(operand.devices) &&
         splitsIndexVector(op);
}

} // namespace shardcheck::hlo::signs
