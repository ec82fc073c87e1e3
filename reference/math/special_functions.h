#pragma once

// The special functions of Eigen. NaN outside their domains.
namespace shardcheck::kernels {

double besselI0e(double x);
double besselI1e(double x);
double betainc(double a, double b, double x);
double digamma(double x);
double erfinv(double x);
double igamma(double a, double x);
double igammaGradA(double a, double x);
double igammac(double a, double x);
double logGamma(double x);
double ndtri(double x);
double polygamma(double order, double x);
double zeta(double x, double q);

} // namespace shardcheck::kernels
