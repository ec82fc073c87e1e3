// Under another name, the linker keeps this copy of Eigen's templates apart from the other two.
#define Eigen EigenForAvx2
#include "reference/math/eigen_product.h"

namespace shardcheck::kernels {

void multiplyWithAvx2(const Product &sizes, ProductPart part, const double *a, const double *b,
                      double *result) {
  multiplyWithEigen(sizes, part, a, b, result);
}

} // namespace shardcheck::kernels
