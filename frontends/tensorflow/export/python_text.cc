#include "frontends/tensorflow/export/python_text.h"

#include "reference/tensor/tensor_text.h"
#include "support/literals.h"

#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace shardcheck::python {
namespace {

std::string real(double value, DType dtype) {
  if (!std::isfinite(value))
    return std::string(value < 0 ? "-" : "") + (std::isnan(value) ? "np.nan" : "np.inf");
  std::string text = elementText(Tensor::scalar(realPartOf(dtype), value), 0);
  return StringRef(text).find_first_of(".e") == StringRef::npos ? text + ".0" : text;
}

std::string element(const Tensor &tensor, int64_t position) {
  switch (tensor.kind()) {
  case Kind::Bool:
    return tensor.ints()[position] != 0 ? "True" : "False";
  case Kind::Integer:
    return elementText(tensor, position);
  case Kind::Real:
    return real(tensor.reals()[position], tensor.dtype());
  case Kind::Complex: {
    Complex z = tensor.complexes()[position];
    return "complex(" + real(z.real(), tensor.dtype()) + ", " + real(z.imag(), tensor.dtype()) +
           ")";
  }
  case Kind::String:
    return "b" + pythonString(tensor.strings()[position]);
  default:
    throw Unsupported("a constant of type " + nameOf(tensor.dtype()).str());
  }
}

/// Whether a real element, or a part of a complex one, is -0.
bool hasNegativeZero(const Tensor &tensor, int64_t position) {
  auto is = [](double value) { return value == 0 && std::signbit(value); };
  if (tensor.kind() == Kind::Complex)
    return is(tensor.complexes()[position].real()) || is(tensor.complexes()[position].imag());
  return tensor.kind() == Kind::Real && is(tensor.reals()[position]);
}

} // namespace

std::string list(ArrayRef<std::string> items) { return "[" + llvm::join(items, ", ") + "]"; }

std::string shape(ShapeRef sizes) {
  return list(llvm::map_to_vector(
      sizes, [](int64_t size) { return size < 0 ? "None" : llvm::itostr(size); }));
}

std::string dtype(DType dtype) {
  static constexpr llvm::StringLiteral names[] = {
      "bool",    "int8",      "int16",      "int32",   "int64",    "uint8",
      "uint16",  "uint32",    "uint64",     "float16", "bfloat16", "float32",
      "float64", "complex64", "complex128", "string",  "resource", "variant"};
  return "tf." + names[static_cast<size_t>(dtype)].str();
}

std::string constant(const Tensor &tensor) {
  Tensor rounded = tensor.rounded();
  std::vector<std::string> elements;
  elements.reserve(rounded.size());
  for (int64_t position = 0; position < rounded.size(); ++position)
    elements.push_back(element(rounded, position));
  bool isSplat = !elements.empty() && llvm::all_equal(elements);
  bool needsShape = tensor.rank() > (isSplat ? 0 : 1);
  std::string values = isSplat ? elements.front() : list(elements);
  // In a function, TensorFlow turns a Python integer of 2^63 or more into 0.
  if (tensor.dtype() == DType::U64)
    values = "np.array(" + values + ", np.uint64)";
  // It also caches Python's scalars by value, so that -0 may come back as +0.
  if (isSplat && hasNegativeZero(rounded, 0))
    values = "np.array(" + values + ")";
  return "tf.constant(" + values + ", " + dtype(tensor.dtype()) +
         (needsShape ? ", " + shape(tensor.shape()) : "") + ")";
}

std::string attribute(Attribute attr) {
  if (auto flag = dyn_cast<BoolAttr>(attr))
    return flag.getValue() ? "True" : "False";
  if (isa<UnitAttr>(attr))
    return "True";
  if (auto integer = dyn_cast<IntegerAttr>(attr))
    return llvm::itostr(integer.getValue().getSExtValue());
  if (auto number = dyn_cast<FloatAttr>(attr))
    return real(number.getValueAsDouble(), DType::F32);
  if (auto text = dyn_cast<StringAttr>(attr))
    return pythonString(text);
  if (auto items = dyn_cast<ArrayAttr>(attr))
    return list(llvm::map_to_vector(items, attribute));
  throw Unsupported(llvm::formatv("the attribute {0}", attr).str());
}

} // namespace shardcheck::python
