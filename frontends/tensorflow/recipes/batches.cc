#include "frontends/tensorflow/recipes/batches.h"

namespace shardcheck::recipes {

Split::Split(Draft &d) : d(d), dim(d.choose.among(d.mesh().dims())) {
  for (const MeshDim &other : d.mesh().dims())
    if (dim.size == 1)
      dim = other;
}

Layout Split::layout(int64_t rank, int64_t axis) const {
  return Layout::replicated(d.mesh(), rank).withSpec(axis, Spec::named(dim.name));
}

Term Split::input(DType dtype, Shape local, int64_t axis) const {
  local[axis] *= shards();
  return d.input(dtype, local, layout(std::ssize(local), axis));
}

Term Split::batch(DType dtype) const {
  return input(dtype, {d.choose.between(1, 3), d.choose.between(1, 3)});
}

Term replicatedInput(Draft &d, DType dtype, ShapeRef shape) {
  return d.input(dtype, shape, Layout::replicated(d.mesh(), std::ssize(shape)));
}

Term reduceAxis(Draft &d, llvm::StringRef name, const Term &x, int64_t axis, bool keepDims) {
  return d.op(name, {x, d.number(I32, static_cast<double>(axis))}, {{"keep_dims", keepDims}});
}

Term reduceAll(Draft &d, llvm::StringRef name, const Term &x) {
  auto axes = llvm::to_vector(llvm::seq(x.rank()));
  return d.op(name, {x, d.constant(Tensor::integers(I32, axes))});
}

Term withNumber(Draft &d, llvm::StringRef name, const Term &x, double number) {
  return d.op(name, {x, d.number(x.dtype(), number)});
}

} // namespace shardcheck::recipes
