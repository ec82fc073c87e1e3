// Fourier transforms, and matrix decompositions: as opcodes, and as the CPU's calls of LAPACK.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/decompositions.h"
#include "reference/math/elementary.h"
#include "reference/math/elimination.h"
#include "reference/math/fold.h"
#include "reference/math/fourier.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

Tensors runFft(const OpCall &call) {
  llvm::StringRef type = hlo::Op(call.op).word("fft_type");
  ShapeRef lengths = hlo::Op(call.op).integers("fft_length");
  require(!lengths.empty(), "fft_length is empty");
  if (type == "IRFFT")
    return {inverseRealFourierTransform(call[0], lengths, call.resultDType())};
  require(call[0].shape().take_back(lengths.size()) == lengths,
          "fft_length does not fit the operand");
  if (type == "RFFT")
    return {realFourierTransform(call[0], lengths, call.resultDType())};
  require(type == "FFT" || type == "IFFT", "unknown fft_type '{0}'", type);
  return {fourierTransform(call[0], std::ssize(lengths), type == "IFFT")};
}

Tensor adjointOf(const Tensor &matrices) { return conjugated(withAxisMoved(matrices, -2, -1)); }

Tensor choleskyFactor(const Tensor &matrices, bool lower) {
  return lower ? cholesky(matrices) : adjointOf(cholesky(adjointOf(matrices)));
}

/// A matrix that is not positive definite, or that holds a NaN, gives NaN in both triangles.
Tensors runCholesky(const OpCall &call) {
  Tensor factor = choleskyFactor(call[0], hlo::Op(call.op).flag("lower"));
  if (factor.size() == 0)
    return {factor};
  Tensor isSound =
      foldToShape(areEqual(factor, factor), Fold::Min, joined({factor.shape().drop_back(2), 1, 1}));
  return {selectElements(isSound, factor, number(factor.dtype(), NAN))};
}

Tensors runTriangularSolve(const OpCall &call) {
  hlo::Op op = call.op;
  llvm::StringRef transpose = op.word("transpose_a");
  require(llvm::is_contained({"", "NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"}, transpose),
          "unknown transpose_a '{0}'", transpose);
  return {solveTriangular(call[0], call[1],
                          {.onLeft = op.flag("left_side"),
                           .lower = op.flag("lower"),
                           .unitDiagonal = op.flag("unit_diagonal"),
                           .transposes = transpose == "TRANSPOSE" || transpose == "ADJOINT",
                           .conjugates = transpose == "ADJOINT"})};
}

/// One of some letters, whose code stands in `backend_config={uplo = 76 : ui8}`.
char lapackOption(hlo::Op op, llvm::StringRef key, llvm::StringRef letters) {
  llvm::StringRef rest = op.word("backend_config").split(key).second.ltrim(" =");
  uint8_t code = 0;
  require(!rest.consumeInteger(10, code) && letters.contains(static_cast<char>(code)),
          "the option {0} must be one of {1}", key, letters);
  return static_cast<char>(code);
}

/// For each matrix, the number of the first diagonal element that `fails`, from 1; otherwise 0.
Tensor lapackStatus(const Tensor &matrices, bool (*fails)(Complex)) {
  Tensor elements = converted(matrices, DType::C128);
  int64_t rows = matrices.dim(-2);
  int64_t columns = matrices.dim(-1);
  Output<int64_t> status(matrices.shape().drop_back(2));
  for (int64_t i = 0; i < status.size(); ++i)
    for (int64_t k = std::min(rows, columns) - 1; k >= 0; --k)
      if (fails(elements.complexes()[(((i * rows) + k) * columns) + k]))
        status[i] = k + 1;
  return status.finish(DType::I32);
}

/// Leaves the other triangle as it was. A matrix that is not positive definite gives NaN and the
/// status 1, where LAPACK gives part of a factor and the step that failed.
Tensors runPotrf(const OpCall &call) {
  bool lower = lapackOption(call.op, "uplo", "LU") == 'L';
  Tensor factor = choleskyFactor(call[0], lower);
  Output<int64_t> isWritten(factor.shape().take_back(2));
  for (int64_t at = 0, size = factor.dim(-1); at < isWritten.size(); ++at)
    isWritten[at] = lower ? at % size <= at / size : at % size >= at / size;
  return {selectElements(isWritten.finish(DType::Bool), factor, call[0]),
          lapackStatus(factor, [](Complex z) { return std::isnan(z.real()); })};
}

/// Older versions pass a factor for the right-hand side too.
Tensors runTrsm(const OpCall &call) {
  char transpose = lapackOption(call.op, "trans_x", "NTC");
  return {solveTriangular(call[0], call.operands.size() > 2 ? call[1] * call[2] : call[1],
                          {.onLeft = lapackOption(call.op, "side", "LR") == 'L',
                           .lower = lapackOption(call.op, "uplo", "LU") == 'L',
                           .unitDiagonal = lapackOption(call.op, "diag", "NU") == 'U',
                           .transposes = transpose != 'N',
                           .conjugates = transpose == 'C'})};
}

/// Pivots count from 1.
Tensors runGetrf(const OpCall &call) {
  auto [factors, pivots] = pivotedLu(call[0]);
  return {factors, (pivots + number(pivots.dtype(), 1)).retagged(DType::I32),
          lapackStatus(factors, [](Complex z) { return z == 0.0; })};
}

Tensors runGeqrf(const OpCall &call) { return packedQr(call[0]); }

void requestWellConditioned(mlir::Operation *op, DomainRequests &requests) {
  requests.request(op->getOperand(0), {.wellConditioned = true});
}

OpSemantics decomposition(decltype(OpSemantics::kernel) kernel) {
  return {.kernel = kernel, .rounding = Rounding::Composite, .domains = requestWellConditioned};
}

} // namespace

llvm::ArrayRef<HloKernel> hloLinearAlgebraKernels() {
  static const HloKernel kernels[] = {
      {"cholesky", 1, decomposition(runCholesky)},
      {"fft", 1, {.kernel = runFft, .rounding = Rounding::Composite}},
      {"triangular-solve", 2, decomposition(runTriangularSolve)},
  };
  return kernels;
}

llvm::ArrayRef<HloKernel> hloLapackTargets() {
  static const OpSemantics geqrf{.kernel = runGeqrf, .rounding = Rounding::Composite};
  static const OpSemantics getrf = decomposition(runGetrf);
  static const OpSemantics orgqr{.kernel = ofTwo<productOfReflections>,
                                 .rounding = Rounding::Composite};
  static const OpSemantics potrf = decomposition(runPotrf);
  static const OpSemantics trsm = decomposition(runTrsm);
  static const HloKernel kernels[] = {
      {"lapack_sgeqrf_ffi", 1, geqrf}, {"lapack_dgeqrf_ffi", 1, geqrf},
      {"lapack_cgeqrf_ffi", 1, geqrf}, {"lapack_zgeqrf_ffi", 1, geqrf},
      {"lapack_sgetrf_ffi", 1, getrf}, {"lapack_dgetrf_ffi", 1, getrf},
      {"lapack_cgetrf_ffi", 1, getrf}, {"lapack_zgetrf_ffi", 1, getrf},
      {"lapack_sorgqr_ffi", 2, orgqr}, {"lapack_dorgqr_ffi", 2, orgqr},
      {"lapack_cungqr_ffi", 2, orgqr}, {"lapack_zungqr_ffi", 2, orgqr},
      {"lapack_spotrf_ffi", 1, potrf}, {"lapack_dpotrf_ffi", 1, potrf},
      {"lapack_cpotrf_ffi", 1, potrf}, {"lapack_zpotrf_ffi", 1, potrf},
      {"lapack_strsm_ffi", 2, trsm},   {"lapack_dtrsm_ffi", 2, trsm},
      {"lapack_ctrsm_ffi", 2, trsm},   {"lapack_ztrsm_ffi", 2, trsm},
  };
  return kernels;
}

} // namespace shardcheck::kernels
