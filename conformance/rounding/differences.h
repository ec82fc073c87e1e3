#pragma once

#include "conformance/check/trial.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// Where a run's outputs, on every device, are not the expected ones.
class Differences {
public:
  /// Both must outlive this. Floats count as equal within a `relative` error plus so many
  /// `epsilons` of their dtype, at the size of the element, or of a median one that is at most
  /// `mostCancellation` times as large. If that error is infinite, only types are compared.
  Differences(const NamedTensors &expected, llvm::ArrayRef<Output> actual, double relative = 0,
              double epsilons = 0, double mostCancellation = 1024);

  struct Element {
    const Output *output;
    int64_t device;
    int64_t inShard;
    int64_t inWhole;
    double distance;
  };
  llvm::ArrayRef<Element> elements() const { return differing; }
  /// An output is missing, or has another type.
  bool isStructural() const { return structural.has_value(); }
  bool empty() const { return !structural && differing.empty(); }

  void forget(llvm::function_ref<bool(const Element &)> isExplained) {
    llvm::erase_if(differing, isExplained);
  }

  /// The first difference that is left.
  Finding describe() const;

private:
  void compare(const Output &output, const Tensor &whole);
  void compareShard(const Output &output, int64_t device, const Tensor &whole);

  const NamedTensors &expected;
  double relative;
  double epsilons;
  double mostCancellation;
  std::optional<Finding> structural;
  std::vector<Element> differing;
};

} // namespace shardcheck
