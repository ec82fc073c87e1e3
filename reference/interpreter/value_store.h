#pragma once

#include "reference/mesh/sharded_value.h"

#include "llvm/ADT/DenseMap.h"

#include <deque>
#include <unordered_map>

namespace shardcheck {

/// Lets runs of nearly the same program, on the same inputs and in f64, compute each value once.
///
/// A value is named by its op and its operands' names. An op whose name is known does not run: its
/// result is kept if it was costly, and is otherwise deferred until some new op needs it. A new
/// result that equals a kept one but for f64's rounding is replaced by that, so a run finds its way
/// back to known names after each place that a pass has changed.
class ValueStore {
public:
  explicit ValueStore(int64_t mostBytes) : mostBytes(mostBytes) {}

  /// So few elements are named by what they hold, and are always at hand.
  static constexpr int64_t fewElements = 64;

  /// Thrown by a run that `onlyRecalls`, when it meets something new.
  class NewValue {};
  /// Such a run costs next to nothing however few values are kept, as it may defer all of them.
  void beginRun(bool onlyRecalls);
  /// Keeps the run's outputs, and forgets what it had no use for.
  void endRun(llvm::MutableArrayRef<Tensor *> outputs);
  void clear() { *this = ValueStore(mostBytes); }
  bool isEmpty() const { return results.empty(); }

  enum class Cost : uint8_t {
    /// One pass over the elements, and so not worth their memory.
    Low,
    /// The results are kept.
    High,
    /// So are the operands, in order that the op is found again however they were arrived at.
    Highest,
  };
  /// It must give the same for the same operands, and may be called until the run ends.
  using Compute = std::function<Tensors(llvm::ArrayRef<Tensor>)>;
  /// `op` stands for all else that the results depend on.
  Tensors resultsOf(uint64_t op, llvm::ArrayRef<Tensor> operands, Cost cost,
                    const Compute &compute);
  /// As `ShardedValue::split`.
  ShardedValue split(const Tensor &input, const Placement &placement);

  /// How many elements have been computed, over all runs.
  int64_t work() const { return *computed; }

private:
  /// What is remembered of a result.
  struct Record {
    uint64_t name;
    DType dtype;
    Shape shape;
    /// All its elements if there are few, or the one that they all are.
    Tensor few;
    Tensor::Weak latest;
  };
  struct Kept {
    Tensor value;
    uint64_t sample;
    int64_t lastRun;
    /// 0 for an output, which whoever judges it holds anyway.
    int64_t bytes;
  };
  struct Split {
    Tensor input;
    ShardedValue shards;
  };

  /// Gives a tensor a name, unless it has one. It may be replaced by a kept one.
  uint64_t name(Tensor &tensor, bool keeps);
  Tensor findKeptTwin(const Tensor &tensor);
  void keep(const Tensor &tensor, bool evicts);
  void insert(const Tensor &tensor, int64_t bytes);
  void forget(uint64_t name);
  /// Null if the elements are not at hand.
  Tensor recall(const Record &record);
  Tensors computeAgain(llvm::MutableArrayRef<Record> records, llvm::ArrayRef<Tensor> operands,
                       Cost cost, const Compute &compute);
  Tensors computeNew(llvm::SmallVector<Record, 1> &records, llvm::ArrayRef<Tensor> operands,
                     Cost cost, const Compute &compute);

  int64_t mostBytes;
  int64_t keptBytes = 0;
  int64_t run = 0;
  bool onlyRecalls = false;
  /// By the op and its operands.
  std::unordered_map<uint64_t, llvm::SmallVector<Record, 1>> results;
  llvm::DenseMap<uint64_t, Kept> kept;
  /// The names of kept values, by a sample of their elements.
  std::unordered_map<uint64_t, llvm::SmallVector<uint64_t, 1>> bySample;
  /// What earlier runs kept, in their order. What this one has passed by comes first.
  std::deque<uint64_t> evictable;
  std::vector<uint64_t> usedInThisRun;
  /// By the input's elements.
  llvm::DenseMap<const void *, Split> splits;
  std::shared_ptr<int64_t> computed = std::make_shared<int64_t>(0);
};

} // namespace shardcheck
