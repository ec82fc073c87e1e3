#pragma once

#include "reference/interpreter/machine.h"
#include "reference/interpreter/value_store.h"

// Steps of a run that has a `ValueStore`.
namespace shardcheck {

/// Whether the store can name these values. It has no use for strings, lists and handles.
bool areStorable(llvm::ArrayRef<Tensor> values);

/// The host of what may be computed after its device has gone on: a run in f64 that only wraps
/// integers.
class WideHost final : public DetachedHost {
public:
  Tensor rounded(const Tensor &value) override {
    return isFloating(value.dtype()) ? value : value.rounded();
  }
};

/// The results of a pure kernel. Absent if the store cannot take the step.
std::optional<Tensors> runStored(const Step &step, const Context &context);

} // namespace shardcheck
