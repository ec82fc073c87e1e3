#include "conformance/rounding/rounding_bounds.h"

#include "conformance/rounding/distance.h"

namespace shardcheck {
namespace {

std::optional<NamedTensors> valuesOf(const RunResult &run) {
  return run.failure ? std::nullopt : llvm::expectedToOptional(joinOutputs(run.outputs));
}

} // namespace

RoundingBounds::RoundingBounds(const RunResult &plain) : plain(valuesOf(plain)) {}

void RoundingBounds::add(const RunResult &other) {
  std::optional<NamedTensors> values = valuesOf(other);
  unstable |= plain.has_value() != values.has_value();
  if (!plain || !values)
    return;
  for (const auto &[name, value] : *plain) {
    const Tensor &moved = (*values)[name];
    if (!value || !moved || moved.shape() != value.shape()) {
      unstable |= value || moved;
      continue;
    }
    Moves &output = moves[name];
    output.ofElements.resize(value.size());
    bool areDoubles = value.kind() == Kind::Real && moved.kind() == Kind::Real &&
                      !value.isPrecise() && !moved.isPrecise();
    llvm::ArrayRef<double> from = areDoubles ? value.reals() : llvm::ArrayRef<double>();
    llvm::ArrayRef<double> to = areDoubles ? moved.reals() : llvm::ArrayRef<double>();
    for (auto [position, move] : llvm::enumerate(output.ofElements)) {
      double now = areDoubles
                       ? distance(from[position], to[position])
                       : distance(value, position, moved, position) + errorAt(moved, position);
      move = std::max(move, now);
      output.largest = std::isfinite(now) ? std::max(output.largest, now) : output.largest;
    }
    output.typical = std::min(output.largest, typicalSize(value.size(), [&](int64_t position) {
                                return output.ofElements[position];
                              }));
  }
}

double RoundingBounds::at(const std::string &output, int64_t position) const {
  auto found = moves.find(output);
  return found != moves.end() && position < std::ssize(found->second.ofElements)
             ? found->second.ofElements[position]
             : 0;
}

double RoundingBounds::largest(const std::string &output) const {
  return moves.contains(output) ? moves.at(output).largest : 0;
}

double RoundingBounds::typical(const std::string &output) const {
  return moves.contains(output) ? moves.at(output).typical : 0;
}

} // namespace shardcheck
