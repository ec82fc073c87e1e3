#include "reference/interpreter/value_store.h"
#include "reference/math/pointwise.h"
#include "reference/test/tensors.h"

#include <gtest/gtest.h>

namespace shardcheck::test {
namespace {

using kernels::operator*;
using kernels::operator+;

constexpr int64_t storedSize = 1000;
constexpr int64_t bytesOfStored = 8 * storedSize;

class Store : public testing::Test {
protected:
  /// A costly op, which is named by its factor.
  Tensor times(ValueStore &store, const Tensor &operand, double factor) {
    return store
        .resultsOf(std::bit_cast<uint64_t>(factor), operand, ValueStore::Cost::High,
                   [this, factor](llvm::ArrayRef<Tensor> operands) -> Tensors {
                     ++calls;
                     return {operands[0] * Tensor::scalar(DType::F64, factor)};
                   })
        .front();
  }

  /// One run of such ops, each on the result of the one before.
  Tensor run(ValueStore &store, llvm::ArrayRef<double> factors, bool onlyRecalls = false) {
    store.beginRun(onlyRecalls);
    Tensor value = input;
    for (double factor : factors)
      value = times(store, value, factor);
    Tensor *output = &value;
    store.endRun(output);
    return value;
  }

  Tensor input = counting({storedSize}, DType::F64) + Tensor::scalar(DType::F64, 0.1);
  int calls = 0;
};

TEST_F(Store, ComputesARepeatedRunOnce) {
  ValueStore store(100 * bytesOfStored);
  run(store, {2, 4, 8});
  EXPECT_EQ(run(store, {2, 4, 8}).reals()[1], 1.1 * 64);
  EXPECT_EQ(calls, 3);
}

TEST_F(Store, FindsItsWayBackAfterARewriteThatOnlyRoundsOtherwise) {
  ValueStore store(100 * bytesOfStored);
  run(store, {21, 2, 4});
  run(store, {3, 7, 2, 4});
  EXPECT_EQ(calls, 3 + 2);
}

TEST_F(Store, KeepsADifferenceThatIsMoreThanRounding) {
  ValueStore store(100 * bytesOfStored);
  run(store, {1 + 0x1p-40, 2});
  EXPECT_EQ(run(store, {1, 2}).reals()[1], 2.2);
}

TEST_F(Store, KeepsADifferenceInAnyOneElement) {
  ValueStore store(100 * bytesOfStored);
  run(store, {2});
  const Tensor first = input;
  for (int64_t position : {0, 1, 500, 999})
    for (double wrong : {0.0, 1e9, HUGE_VAL}) {
      input = first.withBlocks({{Shape{position}, reals({1}, {wrong}, DType::F64)}});
      EXPECT_EQ(run(store, {2}).reals()[position], 2 * wrong);
    }
}

TEST_F(Store, ComputesAgainWhatItHadNoRoomFor) {
  ValueStore store(bytesOfStored);
  run(store, {2, 4, 8});
  EXPECT_EQ(run(store, {2, 4, 16}).reals()[1], 1.1 * 128);
  EXPECT_GT(calls, 4);
}

TEST_F(Store, RecallsAWholeRunWithNoRoomAndNoticesANewOp) {
  ValueStore store(0);
  run(store, {2, 4, 8});
  EXPECT_EQ(run(store, {2, 4, 8}, /*onlyRecalls=*/true).reals()[1], 1.1 * 64);
  EXPECT_EQ(calls, 3);
  EXPECT_THROW(run(store, {2, 5, 8}, /*onlyRecalls=*/true), ValueStore::NewValue);
}

} // namespace
} // namespace shardcheck::test
