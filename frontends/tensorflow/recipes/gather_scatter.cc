#include "frontends/tensorflow/recipes/families.h"
#include "frontends/tensorflow/recipes/indexing.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

constexpr Wanted indexable = {.minRank = 1, .mayBeEmpty = false};

void dynamicStitch(Draft &d, StringRef op) {
  Term model = d.tensor({anyType, 1, 3, false});
  int64_t rows = std::min<int64_t>(model.dim(0), 12);
  Shape order = d.choose.permutation(rows);
  Terms indices;
  Terms data;
  for (ShapeRef rest = order; !rest.empty();) {
    int64_t count = indices.size() == 2 ? std::ssize(rest) : d.size(std::ssize(rest));
    indices.push_back(d.list(rest.take_front(count), I32));
    data.push_back(d.tensor(model.dtype(), joined({count, model.shape().drop_front()})));
    rest = rest.drop_front(count);
  }
  indices.append(data);
  d.add(op, indices);
}

void gather(Draft &d, StringRef op) {
  Term params = d.tensor(indexable);
  d.add(op, {params, gatherIndices(d, params.shape(), 0, 0)});
}

void gatherV2(Draft &d, StringRef op) {
  Term params = d.tensor(indexable);
  int64_t axis = d.choose.below(params.rank());
  int64_t batchDims = d.choose.flip() ? d.choose.between(0, axis) : 0;
  Term indices = gatherIndices(d, params.shape(), axis, batchDims);
  if (batchDims > 0 && batchDims < indices.rank())
    batchDims = d.choose.spelling(batchDims, indices.rank());
  d.add(op, {params, indices, d.scalar(d.choose.spelling(axis, params.rank()))},
        {{"batch_dims", batchDims}});
}

/// Rows that point along the first axes of a tensor, and the shape of what they select.
struct Rows {
  Rows(Draft &d, ShapeRef shape, bool distinct, int64_t minOuterRank) {
    int64_t depth = d.choose.between(1, std::ssize(shape));
    ShapeRef bounds = shape.take_front(depth);
    if (distinct) {
      indices = d.known(distinctRows(d, bounds, d.size(8)));
    } else {
      Shape outer = indexShape(d, maxRank - std::ssize(shape) + depth);
      outer.resize(std::max(std::ssize(outer), minOuterRank), 2);
      indices = d.tensor(d.dtype(indexTypes), joined({outer, depth}));
      Shape limits(bounds);
      if (d.choose.chance(20)) {
        attrs = {{"bad_indices_policy", "IGNORE"}};
        limits[d.choose.below(depth)] += 2;
      }
      indices =
          d.op("tf.FloorMod", {indices, d.constant(Tensor::integers(indices.dtype(), limits))});
    }
    selected = joined({indices.shape().drop_back(), shape.drop_front(depth)});
  }

  Term indices;
  Shape selected;
  Attrs attrs;
};

void gatherNd(Draft &d, StringRef op) {
  Term params = d.tensor(indexable);
  Rows rows(d, params.shape(), false, 0);
  d.add(op, {params, rows.indices}, rows.attrs);
}

void scatterNd(Draft &d, StringRef op) {
  Term model = d.tensor({numbers, 1, maxRank, false});
  Rows rows(d, model.shape(), false, 1);
  d.add(op,
        {rows.indices, d.tensor(model.dtype(), rows.selected),
         d.sizesOf(model, rows.indices.dtype())},
        rows.attrs);
}

/// TensorFlow does not say which of two updates of one element wins.
void tensorScatter(Draft &d, StringRef op) {
  bool replaces = op.ends_with("Update");
  Term base = d.tensor({replaces ? anyType : numbers, 1, maxRank, false});
  Rows rows(d, base.shape(), replaces, 1);
  d.add(op, {base, rows.indices, d.tensor(base.dtype(), rows.selected)}, rows.attrs);
}

void oneHot(Draft &d, StringRef op) {
  int64_t depth = d.size(8, true);
  Term indices = d.indices(d.shape({.maxRank = 3}), -1, depth + 1);
  DType dtype = d.dtype(anyType);
  d.add(op, {indices, d.scalar(depth, I32), d.tensor(dtype, {}), d.tensor(dtype, {})},
        {{"axis", d.choose.between(-1, indices.rank())}});
}

void sparseToDense(Draft &d, StringRef op) {
  Shape shape = d.shape(indexable);
  bool validate = d.choose.flip();
  Tensor rows = distinctRows(d, shape, d.size(8), validate);
  int64_t count = rows.dim(0);
  if (shape.size() == 1 && d.choose.flip())
    rows = rows.reshaped(count);
  DType dtype = d.dtype(anyType);
  d.add(op,
        {d.known(rows), d.list(shape, rows.dtype()),
         d.choose.chance(25) ? d.tensor(dtype, {}) : d.tensor(dtype, count), d.tensor(dtype, {})},
        {{"validate_indices", validate}});
}

Recipe::Make segments(DTypeSet dtypes) {
  return [=](Draft &d, StringRef op) {
    Term data = d.tensor({dtypes, 1});
    int64_t count = d.size(8);
    ShapeRef idShape = data.shape().take_front(d.choose.between(1, data.rank()));
    Term result =
        d.op(op, {data, d.indices(idShape, d.choose.chance(25) ? -1 : 0, count), d.scalar(count)});
    // The extreme of an empty segment is the dtype's last number, and overflows in any sum.
    if (isFloating(data.dtype()) && op.contains("SegmentM"))
      d.setAside(result);
    else
      d.offer(result);
  };
}

} // namespace

llvm::ArrayRef<Recipe> gatherScatterRecipes() {
  static const Recipe recipes[] = {
      {"tf.DynamicStitch", dynamicStitch},
      {"tf.Gather", gather},
      {"tf.GatherNd", gatherNd},
      {"tf.GatherV2", gatherV2},
      {"tf.OneHot", oneHot},
      {"tf.ScatterNd", scatterNd},
      {"tf.SparseToDense", sparseToDense},
      {"tf.TensorScatterAdd", tensorScatter},
      {"tf.TensorScatterUpdate", tensorScatter},
      {"tf.UnsortedSegmentMax", segments(ordered)},
      {"tf.UnsortedSegmentMin", segments(ordered)},
      {"tf.UnsortedSegmentProd", segments(numbers)},
      {"tf.UnsortedSegmentSum", segments(numbers)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
