#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The last `Transformed` axes are needed whole.
template <int64_t Transformed> void fftRule(RuleBuilder &rule) {
  rule.passLeading(0, rule.operandRank(0) - Transformed);
}

} // namespace

void addFftRules(RuleTable &table) {
  table.add({"FFT", "IFFT", "RFFT", "IRFFT"}, fftRule<1>);
  table.add({"FFT2D", "IFFT2D", "RFFT2D", "IRFFT2D"}, fftRule<2>);
  table.add({"FFT3D", "IFFT3D", "RFFT3D", "IRFFT3D"}, fftRule<3>);
}

} // namespace shardcheck::passes
