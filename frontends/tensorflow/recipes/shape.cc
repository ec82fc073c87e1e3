#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void bitcast(Draft &d, StringRef op) {
  Term x = d.tensor({numbers, 0, maxRank - 1});
  // Random bits are a poor float, so a float is only ever made from the bits of one.
  Term bits = d.add(op, x, {},
                    d.choose.among(llvm::filter_to_vector(
                        llvm::ArrayRef({I32, U8, I64, I16, U32, I8, U16, U64}),
                        [&](DType to) { return byteWidth(to) <= byteWidth(x.dtype()); })))[0];
  if (d.choose.flip())
    d.add(op, bits, {}, x.dtype());
}

void broadcastArgs(Draft &d, StringRef op) {
  Term x = d.tensor({});
  Term sizes = d.sizesOf(x);
  d.add(op, {sizes, d.list(d.broadcastable(x.shape()), sizes.dtype())});
}

void broadcastTo(Draft &d, StringRef op) {
  Term model = d.tensor({});
  Shape small(model.shape().drop_front(d.choose.between(0, model.rank())));
  for (int64_t &size : small)
    size = d.choose.chance(40) ? 1 : size;
  d.add(op, {d.tensor(model.dtype(), small), d.sizesOf(model)});
}

void expandDims(Draft &d, StringRef op) {
  Term x = d.tensor({anyType, 0, maxRank - 1});
  int64_t axis = d.choose.axis(x.rank() + 1);
  d.add(op, {x, d.choose.chance(15) ? d.list(axis) : d.scalar(axis)});
}

/// The same number of elements, with axes merged, split, added or regrouped altogether.
Shape regrouped(Choices &choose, ShapeRef shape) {
  Shape result(shape);
  for (int64_t edits = choose.between(1, 3); edits > 0; --edits) {
    int64_t axis = choose.below(std::ssize(result));
    if (axis + 1 < std::ssize(result) && choose.chance(55)) {
      result[axis] *= result[axis + 1];
      result.erase(result.begin() + axis + 1);
    } else if (result.empty()) {
      result.push_back(1);
    } else if (std::ssize(result) < maxRank) {
      int64_t factor = std::gcd(result[axis], choose.among<int64_t>({2, 3, 4, 6, 12, 1}));
      result[axis] /= factor;
      result.insert(result.begin() + axis + choose.below(2), factor);
    }
  }
  if (choose.chance(15))
    std::ranges::reverse(result);
  return numElements(result) == 1 && choose.flip() ? Shape() : result;
}

void reshape(Draft &d, StringRef op) {
  Term x = d.tensor({});
  Shape shape = regrouped(d.choose, x.shape());
  if (!shape.empty() && x.sample.size() > 0 && d.choose.chance(40))
    shape[d.choose.below(std::ssize(shape))] = -1;
  d.add(op, {x, d.list(shape)});
}

void measure(Draft &d, StringRef op) {
  Terms operands;
  for (int64_t count = op == "tf.ShapeN" ? d.choose.between(1, 3) : 1; count > 0; --count)
    operands.push_back(d.tensor({operands.empty() ? anyType : operands.front().dtype()}));
  d.add(op, operands, {}, std::vector(operands.size(), d.dtype(indexTypes)));
}

void squeeze(Draft &d, StringRef op) {
  Term x = d.tensor({});
  if (!llvm::is_contained(x.shape(), 1)) {
    Shape shape(x.shape());
    for (int64_t more = d.choose.between(1, 2); more > 0 && std::ssize(shape) < maxRank; --more)
      shape.insert(shape.begin() + d.choose.between(0, std::ssize(shape)), 1);
    x = d.tensor(x.dtype(), shape);
  }
  Shape axes;
  for (int64_t axis : d.choose.permutation(x.rank()))
    if (x.dim(axis) == 1 && d.choose.chance(60))
      axes.push_back(d.choose.spelling(axis, x.rank()));
  d.add(op, x, {{"squeeze_dims", axes}});
}

void transpose(Draft &d, StringRef op) {
  Term x = d.tensor({op == "tf.Transpose" ? anyType : complexes | F32 | I32});
  d.add(op, {x, d.list(d.choose.permutation(x.rank()))});
}

} // namespace

llvm::ArrayRef<Recipe> shapeRecipes() {
  static const Recipe recipes[] = {
      {"tf.Bitcast", bitcast},
      {"tf.BroadcastArgs", broadcastArgs},
      {"tf.BroadcastGradientArgs", broadcastArgs},
      {"tf.BroadcastTo", broadcastTo},
      {"tf.ConjugateTranspose", transpose},
      {"tf.ExpandDims", expandDims},
      {"tf.Rank", [](Draft &d, StringRef op) { d.add(op, d.tensor({})); }},
      {"tf.Reshape", reshape},
      {"tf.Shape", measure},
      {"tf.ShapeN", measure},
      {"tf.Size", measure},
      {"tf.Squeeze", squeeze},
      {"tf.Transpose", transpose},
  };
  return recipes;
}

} // namespace shardcheck::recipes
