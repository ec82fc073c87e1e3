#include "reference/tensor/tensor_attr.h"

#include "mlir/IR/Operation.h"

using namespace mlir;

namespace shardcheck {
namespace {

double toDouble(APFloat value) {
  bool inexact = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &inexact);
  return value.convertToDouble();
}

APFloat toFloat(double value, Type type) {
  APFloat result(value);
  bool inexact = false;
  result.convert(cast<FloatType>(type).getFloatSemantics(), APFloat::rmNearestTiesToEven, &inexact);
  return result;
}

template <typename From, typename Convert>
Tensor convertEach(DenseElementsAttr dense, DType dtype, Convert convert) {
  ShapeRef shape = dense.getType().getShape();
  using To = std::invoke_result_t<Convert, From>;
  if (dense.isSplat())
    return {dtype, shape,
            std::vector<To>(numElements(shape), convert(dense.getSplatValue<From>()))};
  std::vector<To> elements;
  elements.reserve(numElements(shape));
  for (From element : dense.getValues<From>())
    elements.push_back(convert(element));
  return {dtype, shape, std::move(elements)};
}

} // namespace

Tensor tensorFromAttr(Attribute attr) {
  if (isa_and_present<DenseResourceElementsAttr>(attr))
    throw Unsupported("the constant's value was elided from the file; dump it again in full");
  auto dense = dyn_cast_if_present<DenseElementsAttr>(attr);
  std::optional<DType> dtype = dense ? dtypeOf(dense.getType()) : std::nullopt;
  if (dense && !dtype)
    throw Unsupported(llvm::formatv("the type {0} is not supported", dense.getType()).str());
  if (!dtype)
    throw Unsupported("the constant is not a dense tensor of a supported dtype");
  switch (kindOf(*dtype)) {
  case Kind::Bool:
  case Kind::Integer:
    if (*dtype == DType::I32 && dense.getElementType().isSignlessInteger())
      return convertEach<int32_t>(dense, *dtype, [](int32_t n) -> int64_t { return n; });
    return convertEach<APInt>(dense, *dtype,
                              [&](const APInt &n) { return wrapTo(*dtype, n.getSExtValue()); });
  case Kind::Real:
    if (*dtype == DType::F32)
      return convertEach<float>(dense, *dtype, [](float x) -> double { return x; });
    return convertEach<APFloat>(dense, *dtype, toDouble);
  case Kind::Complex:
    return convertEach<std::complex<APFloat>>(dense, *dtype, [](const std::complex<APFloat> &z) {
      return Complex(toDouble(z.real()), toDouble(z.imag()));
    });
  case Kind::String:
    if (dense.empty())
      return Tensor::zeros(*dtype, dense.getType().getShape());
    return convertEach<StringRef>(dense, *dtype, [](StringRef text) { return text.str(); });
  default:
    throw Unsupported("constants cannot hold resources or variants");
  }
}

Tensor distinctElementsOf(Operation *op) {
  auto value = op->getNumOperands() == 0 && op->getNumResults() == 1
                   ? dyn_cast_if_present<DenseElementsAttr>(op->getAttr("value"))
                   : nullptr;
  if (!value || value.empty() || !isa<DenseIntOrFPElementsAttr>(value))
    return {};
  try {
    return tensorFromAttr(
        value.isSplat() ? value.resizeSplat(value.getType().clone(ArrayRef<int64_t>())) : value);
  } catch (const Fault &) {
    return {};
  }
}

DenseElementsAttr tensorToAttr(const Tensor &tensor, MLIRContext *context) {
  Type element = elementTypeOf(tensor.dtype(), context);
  Type part = elementTypeOf(realPartOf(tensor.dtype()), context);
  auto type = RankedTensorType::get(tensor.shape(), element);
  auto build = [&](auto elements, auto convert) {
    return DenseElementsAttr::get(type, ArrayRef(llvm::map_to_vector<1>(elements, convert)));
  };
  switch (tensor.kind()) {
  case Kind::Real:
    return build(tensor.reals(), [&](double x) { return toFloat(x, part); });
  case Kind::Complex:
    return build(tensor.complexes(), [&](Complex z) {
      return std::complex<APFloat>(toFloat(z.real(), part), toFloat(z.imag(), part));
    });
  case Kind::String:
    return build(tensor.strings(), [](const std::string &text) { return StringRef(text); });
  default:
    return build(tensor.ints(), [&](int64_t n) {
      return APInt(64, wrapTo(tensor.dtype(), n)).trunc(element.getIntOrFloatBitWidth());
    });
  }
}

} // namespace shardcheck
