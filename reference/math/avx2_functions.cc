#include "reference/math/vector_functions.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <sleef.h>

namespace shardcheck::kernels {
namespace {

__m256d valuesOf(VectorFunction function, __m256d x) {
  switch (function) {
  case VectorFunction::Exp:
    return Sleef_expd4_u10avx2(x);
  case VectorFunction::ExpMinusOne:
    return Sleef_expm1d4_u10avx2(x);
  // The usual forms reduce all four arguments in another way if one of them is large.
  case VectorFunction::Sin:
    return Sleef_finz_sind4_u35avx2(x);
  case VectorFunction::Cos:
    return Sleef_finz_cosd4_u35avx2(x);
  case VectorFunction::Log:
    return Sleef_logd4_u35avx2(x);
  case VectorFunction::Tanh:
    return Sleef_tanhd4_u35avx2(x);
  case VectorFunction::Sigmoid:
    return 1.0 / (1.0 + Sleef_expd4_u10avx2(-x));
  }
  __builtin_unreachable();
}

} // namespace

void applyWithAvx2(VectorFunction function, const double *from, double *to, int64_t count) {
  // The last elements take the same path as the others, so that equal ones give equal results.
  for (int64_t done = 0; done < count; done += 4) {
    __m256i isInside = __m256i{0, 1, 2, 3} < count - done;
    _mm256_maskstore_pd(to + done, isInside,
                        valuesOf(function, _mm256_maskload_pd(from + done, isInside)));
  }
}

} // namespace shardcheck::kernels

#endif
