#pragma once

#include <cstdint>

// Functions of four doubles at a time, from SLEEF, for a processor that has AVX2 and fused
// multiply-add. Each is within 3.5 units in the last place, wherever an element stands.
namespace shardcheck::kernels {

enum class VectorFunction : uint8_t { Exp, ExpMinusOne, Log, Sin, Cos, Tanh, Sigmoid };

void applyWithAvx2(VectorFunction function, const double *from, double *to, int64_t count);

} // namespace shardcheck::kernels
