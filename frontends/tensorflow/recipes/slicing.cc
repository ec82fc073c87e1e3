#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// Tensors that differ along one axis.
Terms parts(Draft &d, const Term &first, int64_t axis) {
  Terms terms = {first};
  for (int64_t more = d.choose.between(1, 3); more > 0; --more) {
    Shape shape(first.shape());
    if (d.choose.chance(60))
      shape[normalizeAxis(axis, first.rank())] = d.size(6, true);
    terms.push_back(d.tensor(first.dtype(), shape));
  }
  return terms;
}

void concat(Draft &d, StringRef op) {
  Term first = d.tensor({anyType, 1});
  int64_t axis = d.choose.axis(first.rank());
  Terms operands = parts(d, first, axis);
  if (op == "tf.ConcatOffset")
    for (Term &operand : operands)
      operand = d.sizesOf(operand, I32);
  if (op == "tf.ConcatV2")
    operands.push_back(d.scalar(axis));
  else
    operands.insert(operands.begin(), d.scalar(axis, I32));
  d.add(op, operands, {}, std::vector(op == "tf.ConcatOffset" ? operands.size() - 1 : 1, I32));
}

void pack(Draft &d, StringRef op) {
  Terms values = {d.tensor({anyType, 0, maxRank - 1})};
  for (int64_t count = d.size(4); count > 1; --count)
    values.push_back(d.like(values.front()));
  d.add(op, values, {{"axis", d.choose.axis(values.front().rank() + 1)}});
}

/// Some axes are padded, each side by at most `widest(size)`.
Tensor paddingsFor(Draft &d, ShapeRef shape, llvm::function_ref<int64_t(int64_t)> widest) {
  std::vector<int64_t> counts(2 * shape.size());
  Shape axes = d.choose.subset(std::ssize(shape));
  for (int64_t axis : llvm::ArrayRef(axes).take_front(2))
    for (int64_t side : {0, 1})
      counts[(2 * axis) + side] = d.choose.between(0, std::min<int64_t>(widest(shape[axis]), 4));
  return {d.dtype(indexTypes), {std::ssize(shape), 2}, std::move(counts)};
}

void pad(Draft &d, StringRef op) {
  Term x = d.tensor({});
  Terms operands = {x, d.known(paddingsFor(d, x.shape(), [](int64_t) { return 4; }))};
  if (op == "tf.PadV2")
    operands.push_back(d.tensor(x.dtype(), {}));
  d.add(op, operands);
}

void mirrorPad(Draft &d, StringRef op) {
  Term x = d.tensor(Wanted{numbers}.nonEmpty());
  bool reflect = d.choose.flip();
  Attrs attrs = {{"mode", reflect ? "REFLECT" : "SYMMETRIC"}};
  Tensor paddings =
      paddingsFor(d, x.shape(), [&](int64_t size) { return reflect ? size - 1 : size; });
  if (op.ends_with("Grad"))
    x = d.tensor(x.dtype(), d.shapeOf("tf.MirrorPad", {x.sample, paddings}, attrs));
  d.add(op, {x, d.known(paddings)}, attrs);
}

void reverse(Draft &d, StringRef op) {
  Term x = d.tensor({});
  Shape axes = d.choose.subset(x.rank());
  for (int64_t &axis : axes)
    axis = d.choose.spelling(axis, x.rank());
  d.add(op, {x, d.list(axes)});
}

/// A block of a tensor that takes some axes whole.
struct Block {
  Block(Draft &d, ShapeRef whole) {
    for (int64_t size : whole) {
      shape.push_back(size > 0 && d.choose.flip() ? d.size(size, true) : size);
      begin.push_back(d.choose.between(0, size - shape.back()));
    }
  }

  Shape begin;
  Shape shape;
};

void slice(Draft &d, StringRef op) {
  Term x = d.tensor({});
  Block block(d, x.shape());
  for (auto [size, begin, whole] : llvm::zip(block.shape, block.begin, x.shape()))
    size = begin + size == whole && d.choose.flip() ? -1 : size;
  Term begin = d.list(block.begin);
  d.add(op, {x, begin, d.list(block.shape, begin.dtype())});
}

void dynamicSlice(Draft &d, StringRef op) {
  Term x = d.tensor(Wanted{reals | indexTypes, 1}.nonEmpty());
  Block block(d, x.shape());
  Term begin = d.choose.flip() ? d.tensor(I32, x.rank()) : d.list(block.begin, I32);
  if (op == "tf.XlaDynamicSlice")
    d.add(op, {x, begin, d.constant(Tensor::integers(I32, block.shape))});
  else
    d.add(op, {x, d.tensor(x.dtype(), block.shape), begin});
}

void split(Draft &d, StringRef op) {
  Term x = d.tensor({anyType, 1});
  int64_t axis = d.choose.axis(x.rank());
  int64_t count = std::gcd(x.dim(axis), d.choose.among<int64_t>({2, 6, 4, 3, 1}));
  d.add(op, {d.scalar(axis, I32), x}, {}, std::vector(count, x.dtype()));
}

void splitV(Draft &d, StringRef op) {
  Term x = d.tensor({anyType, 1});
  int64_t axis = d.choose.axis(x.rank());
  Shape sizes = {x.dim(axis)};
  for (int64_t cuts = d.choose.between(0, 3); cuts > 0; --cuts) {
    int64_t rest = d.choose.between(0, sizes.back());
    sizes.back() -= rest;
    sizes.push_back(rest);
  }
  if (d.choose.chance(30))
    sizes[d.choose.below(std::ssize(sizes))] = -1;
  d.add(op, {x, d.list(sizes), d.scalar(axis, I32)}, {}, std::vector(sizes.size(), x.dtype()));
}

void unpack(Draft &d, StringRef op) {
  Term x = d.tensor(Wanted{anyType, 1}.nonEmpty());
  int64_t axis = d.choose.axis(x.rank());
  if (x.dim(axis) > 12)
    x = d.input(x.dtype(), Shape(x.rank(), 2));
  d.add(op, x, {{"axis", axis}}, std::vector(x.dim(axis), x.dtype()));
}

/// What Python writes between square brackets.
class Subscript {
public:
  Subscript(Choices &choose, ShapeRef shape) : choose(choose) {
    int64_t newAxesLeft = std::min<int64_t>(maxRank - std::ssize(shape), 2);
    while (true) {
      if (newAxesLeft > 0 && choose.chance(15)) {
        --newAxesLeft;
        addEntry(newAxisMask, 0, 0, 1);
      } else if (ellipsisMask == 0 && choose.chance(15)) {
        shape = shape.drop_front(choose.between(0, std::ssize(shape)));
        addEntry(ellipsisMask, 0, 0, 1);
      } else if (shape.empty() || (ellipsisMask == 0 && !begin.empty() && choose.chance(15))) {
        return;
      } else {
        addAxis(shape.consume_front());
      }
    }
  }

  Tensors operands(DType dtype) const {
    return {Tensor::integers(dtype, begin), Tensor::integers(dtype, end),
            Tensor::integers(dtype, strides)};
  }

  Attrs masks() const {
    return {{"begin_mask", beginMask},
            {"end_mask", endMask},
            {"ellipsis_mask", ellipsisMask},
            {"new_axis_mask", newAxisMask},
            {"shrink_axis_mask", shrinkMask}};
  }

private:
  void addEntry(int64_t &mask, int64_t first, int64_t last, int64_t stride) {
    mask |= int64_t{1} << begin.size();
    begin.push_back(first);
    end.push_back(last);
    strides.push_back(stride);
  }

  void addAxis(int64_t size) {
    if (size > 0 && choose.chance(15)) {
      int64_t index = choose.axis(size);
      addEntry(shrinkMask, index, index + 1, 1);
      return;
    }
    bool whole = !choose.chance(60);
    int64_t stride = choose.chance(whole ? 20 : 50) ? choose.among({2, -1, 3, -2}) : 1;
    // Bounds may lie outside the axis.
    int64_t first = choose.between(0, size / 2);
    int64_t last = choose.between(first, size + 1);
    if (stride < 0)
      std::swap(first, last);
    if (whole || choose.chance(25))
      endMask |= int64_t{1} << begin.size();
    int64_t noMask = 0;
    auto spelled = [&](int64_t bound) {
      return bound < size ? choose.spelling(bound, size) : bound;
    };
    first = spelled(first);
    last = spelled(last);
    addEntry(whole || choose.chance(25) ? beginMask : noMask, first, last, stride);
  }

  Choices &choose;
  Shape begin;
  Shape end;
  Shape strides;
  int64_t beginMask = 0;
  int64_t endMask = 0;
  int64_t ellipsisMask = 0;
  int64_t newAxisMask = 0;
  int64_t shrinkMask = 0;
};

void stridedSlice(Draft &d, StringRef op) {
  Term x = d.tensor({op == "tf.StridedSliceGrad" ? numbers : anyType, 1});
  Subscript subscript(d.choose, x.shape());
  DType indexType = d.dtype(indexTypes);
  Tensors bounds = subscript.operands(indexType);
  Terms operands = {op == "tf.StridedSliceGrad" ? d.sizesOf(x, indexType) : x, d.known(bounds[0]),
                    d.known(bounds[1]), d.known(bounds[2])};
  if (op != "tf.StridedSlice") {
    Shape shape = d.shapeOf("tf.StridedSlice", {x.sample, bounds[0], bounds[1], bounds[2]},
                            subscript.masks());
    if (op == "tf.TensorStridedSliceUpdate" && d.choose.chance(20))
      shape.erase(shape.begin(), shape.begin() + d.choose.between(0, std::ssize(shape)));
    operands.push_back(d.tensor(x.dtype(), shape));
  }
  d.add(op, operands, subscript.masks());
}

void tile(Draft &d, StringRef op) {
  Term x = d.tensor({anyType - U16});
  Shape multiples(x.rank(), 1);
  Shape axes = d.choose.subset(x.rank());
  for (int64_t axis : llvm::ArrayRef(axes).take_front(2))
    multiples[axis] = d.size(4, true);
  d.add(op, {x, d.list(multiples)});
}

} // namespace

llvm::ArrayRef<Recipe> slicingRecipes() {
  static const Recipe recipes[] = {
      {"tf.Concat", concat},
      {"tf.ConcatOffset", concat},
      {"tf.ConcatV2", concat},
      {"tf.MirrorPad", mirrorPad},
      {"tf.MirrorPadGrad", mirrorPad},
      {"tf.Pack", pack},
      {"tf.Pad", pad},
      {"tf.PadV2", pad},
      {"tf.ReverseV2", reverse},
      {"tf.Slice", slice},
      {"tf.Split", split},
      {"tf.SplitV", splitV},
      {"tf.StridedSlice", stridedSlice},
      {"tf.StridedSliceGrad", stridedSlice},
      {"tf.TensorStridedSliceUpdate", stridedSlice},
      {"tf.Tile", tile},
      {"tf.Unpack", unpack},
      {"tf.XlaDynamicSlice", dynamicSlice},
      {"tf.XlaDynamicUpdateSlice", dynamicSlice},
  };
  return recipes;
}

} // namespace shardcheck::recipes
