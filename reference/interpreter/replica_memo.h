#pragma once

#include "reference/tensor/tensor.h"

#include <deque>
#include <unordered_map>

namespace shardcheck {

struct Step;

/// What pure steps gave lately, so that replicas compute each value once. They then share its
/// elements, and so the next step is found here too.
class ReplicaMemo {
public:
  explicit ReplicaMemo(int64_t mostElements) : mostElements(mostElements) {}

  /// Null unless the step has run on these very operands, and is still remembered.
  const Tensors *find(const Step &step, llvm::ArrayRef<Tensor> operands) const;
  /// Forgets the oldest results if there are too many.
  void add(const Step &step, llvm::ArrayRef<Tensor> operands, Tensors results);

private:
  struct Entry {
    const Step *step;
    /// They are kept so that their addresses stay theirs.
    llvm::SmallVector<Tensor, 2> operands;
    Tensors results;
  };

  int64_t mostElements;
  int64_t elements = 0;
  std::unordered_map<uint64_t, Entry> entries;
  /// The keys, each with its number of elements.
  std::deque<std::pair<uint64_t, int64_t>> oldestFirst;
};

} // namespace shardcheck
