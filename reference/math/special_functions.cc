#include "reference/math/special_functions.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <numbers>

namespace shardcheck::kernels {

namespace eigen = Eigen::numext;

double besselI0e(double x) { return eigen::bessel_i0e(x); }
double besselI1e(double x) { return eigen::bessel_i1e(x); }
double betainc(double a, double b, double x) { return eigen::betainc(a, b, x); }
double digamma(double x) { return eigen::digamma(x); }
double erfinv(double x) {
  return std::fabs(x) > 1 ? NAN : ndtri((x + 1) / 2) / std::numbers::sqrt2;
}
double igamma(double a, double x) { return eigen::igamma(a, x); }
double igammaGradA(double a, double x) { return eigen::igamma_der_a(a, x); }
double igammac(double a, double x) { return eigen::igammac(a, x); }
double logGamma(double x) { return eigen::lgamma(x); }
double ndtri(double x) { return x < 0 || x > 1 ? NAN : eigen::ndtri(x); }
double polygamma(double order, double x) { return eigen::polygamma(order, x); }
double zeta(double x, double q) { return eigen::zeta(x, q); }

} // namespace shardcheck::kernels
