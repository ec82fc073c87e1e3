#include "reference/tensor/tensor_text.h"

#include "llvm/ADT/StringExtras.h"

#include <charconv>
#include <cmath>

namespace shardcheck {
namespace {

std::string realText(double value, DType dtype) {
  if (std::isnan(value))
    return "nan";
  std::array<char, 32> digits{};
  auto narrow = static_cast<float>(value);
  auto written = realPartOf(dtype) != DType::F64 && narrow == value
                     ? std::to_chars(digits.begin(), digits.end(), narrow)
                     : std::to_chars(digits.begin(), digits.end(), value);
  return {digits.begin(), written.ptr};
}

/// Appends the sub-tensor that starts at `position`, and moves `position` past what it printed.
void appendNested(std::string &text, const Tensor &tensor, int64_t axis, int64_t &position,
                  int64_t maxElements) {
  if (axis == tensor.rank()) {
    text += elementText(tensor, position++);
    return;
  }
  text += '[';
  for (int64_t i = 0; i < tensor.dim(axis); ++i) {
    text += i == 0 ? "" : ", ";
    if (position >= maxElements) {
      text += "...";
      break;
    }
    appendNested(text, tensor, axis + 1, position, maxElements);
  }
  text += ']';
}

} // namespace

std::string elementText(const Tensor &tensor, int64_t position) {
  switch (tensor.kind()) {
  case Kind::Bool:
    return tensor.ints()[position] != 0 ? "true" : "false";
  case Kind::Integer:
    return isUnsigned(tensor.dtype()) ? llvm::utostr(tensor.ints()[position])
                                      : llvm::itostr(tensor.ints()[position]);
  case Kind::Real:
    return realText(tensor.reals()[position], tensor.dtype());
  case Kind::Complex: {
    Complex z = tensor.complexes()[position];
    std::string imaginary = realText(z.imag(), tensor.dtype());
    return realText(z.real(), tensor.dtype()) + (imaginary[0] == '-' ? "" : "+") + imaginary + "j";
  }
  case Kind::String: {
    std::string text;
    llvm::raw_string_ostream out(text);
    out.write_escaped(tensor.strings()[position]);
    return '"' + text + '"';
  }
  case Kind::Resource:
    return "a variable";
  case Kind::Variant:
    break;
  }
  auto items = llvm::map_range(tensor.lists()[position],
                               [](const Tensor &item) { return tensorText(item, 4); });
  return "list(" + llvm::join(items, ", ") + ")";
}

std::string tensorText(const Tensor &tensor, int64_t maxElements) {
  if (!tensor)
    return "no value";
  if (tensor.size() == 0)
    return "[]";
  std::string text;
  int64_t position = 0;
  appendNested(text, tensor, 0, position, maxElements);
  return text;
}

std::string typeText(DType dtype, ShapeRef shape) {
  std::string text = "tensor<";
  for (int64_t size : shape)
    text += (size < 0 ? "?" : llvm::itostr(size)) + "x";
  return text + nameOf(dtype).str() + ">";
}

} // namespace shardcheck
