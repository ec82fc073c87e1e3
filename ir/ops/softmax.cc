#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> softmaxOps() {
  static constexpr OpRow rows[] = {
      {"LogSoftmax(logits) -> logsoftmax"},
      {"Softmax(logits) -> softmax"},
      {"SoftmaxCrossEntropyWithLogits(features, labels) -> loss, backprop"},
      {"SparseSoftmaxCrossEntropyWithLogits(features, labels) -> loss, backprop"},
  };
  return rows;
}

} // namespace shardcheck
