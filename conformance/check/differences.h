#pragma once

#include "conformance/check/spread.h"
#include "conformance/report/report.h"
#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// Where a run's outputs, on every device, are not exactly the expected ones.
class Differences {
public:
  /// Both must outlive this.
  Differences(const NamedTensors &expected, llvm::ArrayRef<Output> actual);

  bool empty() const { return !structural && elements.empty(); }

  /// Forgets the differences that rounding explains, and judges the rest: `Rounding` if there are
  /// none, and `Jump` if any is at a discontinuity and `final` or no other is unexplained.
  Spread::Judgement judge(const Spread &spread, bool final);

  /// The first difference that is left.
  Finding describe() const;

private:
  struct Element {
    const Output *output;
    int64_t device;
    int64_t inShard;
    int64_t inWhole;
    double distance;
  };
  void compare(const Output &output, const Tensor &whole);
  void compareShard(const Output &output, int64_t device, const Tensor &whole);

  const NamedTensors &expected;
  /// A missing output, or one of another type.
  std::optional<Finding> structural;
  std::vector<Element> elements;
};

} // namespace shardcheck
