#pragma once

#include "reference/tensor/tensor.h"

// The common functions of each element. Those of two tensors broadcast. Each faults on a dtype on
// which it is not defined.
namespace shardcheck::kernels {

/// Of real or complex numbers, as in <cmath>.
Tensor acosOf(const Tensor &x);
Tensor acoshOf(const Tensor &x);
Tensor asinOf(const Tensor &x);
Tensor asinhOf(const Tensor &x);
Tensor atanhOf(const Tensor &x);
Tensor cosOf(const Tensor &x);
Tensor coshOf(const Tensor &x);
Tensor expOf(const Tensor &x);
Tensor expm1Of(const Tensor &x);
Tensor exp2Of(const Tensor &x);
Tensor log2Of(const Tensor &x);
Tensor logOf(const Tensor &x);
Tensor log1pOf(const Tensor &x);
Tensor sinOf(const Tensor &x);
Tensor sinhOf(const Tensor &x);
Tensor sqrtOf(const Tensor &x);
Tensor tanOf(const Tensor &x);
Tensor tanhOf(const Tensor &x);
/// `1 / sqrt(x)` and `1 / (1 + exp(-x))`.
Tensor rsqrtOf(const Tensor &x);
Tensor sigmoidOf(const Tensor &x);

/// Of real numbers, as in <cmath>.
Tensor atan2Of(const Tensor &y, const Tensor &x);
Tensor ceilOf(const Tensor &x);
Tensor erfOf(const Tensor &x);
Tensor floorOf(const Tensor &x);
Tensor isFiniteOf(const Tensor &x);
/// The nearest integer; ties go to the even one.
Tensor rintOf(const Tensor &x);

/// Of integers too, as in scalar_math.h.
Tensor absoluteOf(const Tensor &x);
Tensor negationOf(const Tensor &x);
Tensor signOf(const Tensor &x);
Tensor maximumOf(const Tensor &x, const Tensor &y);
Tensor minimumOf(const Tensor &x, const Tensor &y);
Tensor powerOf(const Tensor &base, const Tensor &exponent);
Tensor truncateModOf(const Tensor &x, const Tensor &y);

/// Complex numbers from their parts, and the reverse.
Tensor complexOf(const Tensor &re, const Tensor &im);
Tensor realOf(const Tensor &z);
Tensor imaginaryOf(const Tensor &z);
Tensor modulusOf(const Tensor &z);

/// As IEEE 754 compares: NaN is neither equal to, below nor above anything.
Tensor areEqual(const Tensor &x, const Tensor &y);
Tensor areUnequal(const Tensor &x, const Tensor &y);
Tensor isBelow(const Tensor &x, const Tensor &y);
Tensor isAtMost(const Tensor &x, const Tensor &y);
inline Tensor isAbove(const Tensor &x, const Tensor &y) { return isBelow(y, x); }
inline Tensor isAtLeast(const Tensor &x, const Tensor &y) { return isAtMost(y, x); }

} // namespace shardcheck::kernels
