#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"
#include "reference/math/sorting.h"

namespace shardcheck::kernels {
namespace {

/// False also for a target out of range, and for a row that is not all finite.
Tensors inTopK(const KernelCall &call) {
  requireRank(call[0], 2, "the predictions");
  requireShape(call[1], call[0].dim(0), "the targets");
  int64_t classes = call[0].dim(1);
  int64_t k = scalarOf(call[2]);
  Output<int64_t> output(call[1].shape());
  for (int64_t i = 0; i < output.size(); ++i) {
    llvm::ArrayRef<double> row = call[0].reals().slice(i * classes, classes);
    int64_t target = indicesOf(call[1])[i];
    output[i] =
        static_cast<int64_t>(target >= 0 && target < classes &&
                             llvm::all_of(
                                 row, [](double x) { return std::isfinite(x); }) &&
                             llvm::count_if(row, [&](double x) { return x > row[target]; }) < k);
  }
  return {output.finish(DType::Bool)};
}

Tensors invertPermutation(const KernelCall &call) {
  requireRank(call[0], 1, "the permutation");
  std::vector<int64_t> inverse(call[0].size(), -1);
  for (auto [position, index] : llvm::enumerate(indicesOf(call[0]))) {
    requireIndex(index, call[0].size());
    require(inverse[index] < 0, "index {0} is repeated", index);
    inverse[index] = static_cast<int64_t>(position);
  }
  return {Tensor::integers(call[0].dtype(), inverse)};
}

/// Always sorted.
Tensors topK(const KernelCall &call) {
  int64_t k = scalarOf(call[1]);
  return withIndices(call[0], extremePositions(call[0], k), k, call.resultDType(1));
}

/// In the order of first appearance. No NaN equals another.
Tensors unique(const KernelCall &call) {
  requireRank(call[0], 1, "the input");
  std::vector<int64_t> firsts;
  std::vector<int64_t> indices;
  visitIn<Bools | Ordered | Strings>(call[0], [&]<typename T>(llvm::ArrayRef<T> elements) {
    std::map<T, int64_t> seen;
    for (const T &element : elements) {
      int64_t fresh = std::ssize(firsts);
      int64_t index = isNaN(element) ? fresh : seen.try_emplace(element, fresh).first->second;
      if (index == fresh)
        firsts.push_back(std::ssize(indices));
      indices.push_back(index);
    }
  });
  return {call[0].take(firsts, std::ssize(firsts)), Tensor::integers(call.resultDType(1), indices)};
}

Tensors where(const KernelCall &call) {
  Tensor flags = converted(call[0], DType::Bool);
  std::vector<int64_t> coordinates;
  int64_t count = 0;
  const int64_t *flag = flags.ints().data();
  forEachIndex(flags.shape(), [&](ShapeRef index) {
    if (*flag++ != 0) {
      llvm::append_range(coordinates, index);
      ++count;
    }
  });
  return {Tensor(DType::I64, {count, flags.rank()}, std::move(coordinates))};
}

} // namespace

llvm::ArrayRef<Kernel> searchKernels() {
  static const Kernel kernels[] = {
      {"tf.InTopKV2", inTopK},
      {"tf.InvertPermutation", invertPermutation},
      {"tf.TopKV2", topK, Rounding::Exact, Decision::BestAlongLastAxis},
      {"tf.Unique", unique},
      {"tf.Where", where},
  };
  return kernels;
}

} // namespace shardcheck::kernels
