// The ops that change an element's type, or read its bits anew.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/bits.h"
#include "reference/math/pointwise.h"
#include "reference/tensor/tensor_bytes.h"

namespace shardcheck::kernels {
namespace {

Tensors runConvert(const OpCall &call) {
  return {convertedSaturating(call[0], call.resultDType())};
}

Tensors runBitcastConvert(const OpCall &call) {
  return {call[0].dtype() == call.resultDType() ? call[0]
                                                : reinterpreted(call[0], call.resultDType())};
}

void refineBitcastConvert(hlo::Op op, OpSemantics &semantics) {
  std::optional<DType> from = dtypeOf(op->getOperand(0).getType());
  if (from && byteWidth(*from) == byteWidth(declaredDType(op)))
    semantics.traits |= Trait::Elementwise;
}

/// Comparators hold such bitcasts, and run on whole tensors in the place of scalars.
bool castsScalar(hlo::Op op) {
  return op.integers("operand_layout").empty() && declaredShape(op).empty();
}

/// Lays the operand out in memory as its layout says, and reads the result from there.
Tensors runBitcast(const OpCall &call) {
  if (hlo::Op(call.op).flag("tiled_layout"))
    throw Unsupported("a bitcast of a tiled layout is not supported");
  if (castsScalar(call.op))
    return runBitcastConvert(call);
  auto majorToMinor = [&](llvm::StringRef key) {
    return Shape(llvm::reverse(hlo::Op(call.op).integers(key)));
  };
  Tensor memory = transposed(call[0], majorToMinor("operand_layout"));
  Shape order = majorToMinor("result_layout");
  Shape shape = sizesAlong(declaredShape(call.op), order);
  DType dtype = call.resultDType();
  return {untransposed(memory.dtype() == dtype
                           ? memory.reshaped(shape)
                           : tensorFromBytes(dtype, shape, tensorToBytes(memory)),
                       order)};
}

void refineBitcast(hlo::Op op, OpSemantics &semantics) {
  if (castsScalar(op))
    refineBitcastConvert(op, semantics);
  if (dtypeOf(op->getOperand(0).getType()) == declaredDType(op))
    semantics.traits |= Trait::MovesElements;
  else
    semantics.rounding = Rounding::Bitwise;
}

Tensors runReducePrecision(const OpCall &call) {
  hlo::Op op = call.op;
  return {withFewerBits(call[0], op.integer("exponent_bits"), op.integer("mantissa_bits"))};
}

/// Rounds away from zero if the random bits, as a fraction, are below the number's own.
Tensors runStochasticConvert(const OpCall &call) {
  DType from = call[0].dtype();
  if (kindOf(call.resultDType()) != Kind::Integer)
    throw Unsupported("only a stochastic conversion to integers is supported");
  require(isUnsigned(call[1].dtype()) && byteWidth(call[1].dtype()) == byteWidth(from),
          "the random bits must be unsigned, and as wide as the operand");
  requireOneShape(call.operands);
  Shape shape = broadcastShapes(call[0].shape(), call[1].shape());
  Tensor random = broadcastTo(call[1], shape);
  Output<double> whole(broadcastTo(call[0], shape));
  for (auto [i, bits] : llvm::enumerate(elementsAs<uint64_t>(random))) {
    double fraction = std::fabs(std::modf(roundTo(from, whole[i]), &whole[i]));
    if (fraction > 0 && bits < static_cast<uint64_t>(std::ldexp(fraction, bitWidth(from))))
      whole[i] += std::copysign(1.0, whole[i]);
  }
  return {convertedSaturating(whole.finish(from), call.resultDType())};
}

} // namespace

llvm::ArrayRef<HloKernel> hloConversionKernels() {
  using enum Rounding;
  using enum Trait;
  static const HloKernel kernels[] = {
      {"bitcast", 1, {.kernel = runBitcast}, refineBitcast},
      {"bitcast-convert",
       1,
       {.kernel = runBitcastConvert, .rounding = Bitwise},
       refineBitcastConvert},
      {"convert", 1, {.kernel = runConvert, .traits = Elementwise | Copies, .rounding = Function}},
      {"reduce-precision",
       1,
       {.kernel = runReducePrecision, .traits = Elementwise, .rounding = Bitwise}},
      {"stochastic-convert",
       2,
       {.kernel = runStochasticConvert, .traits = Elementwise, .rounding = Bitwise}},
  };
  return kernels;
}

} // namespace shardcheck::kernels
