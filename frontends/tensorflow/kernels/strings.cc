#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/pointwise.h"

#include <farmhash.h>

namespace shardcheck::kernels {
namespace {

std::string formatted(int64_t x) { return std::to_string(x); }
std::string formatted(uint64_t x) { return std::to_string(x); }
std::string formatted(double x) { return llvm::formatv("{0}", llvm::format("%g", x)); }
std::string formatted(Complex) { return "?"; }

/// With C's escapes, but for the bytes of UTF-8.
std::string formatted(const std::string &x) {
  std::string text = "\"";
  for (char c : x)
    if (size_t known = llvm::StringRef("\n\r\t\"'\\").find(c); known != llvm::StringRef::npos)
      text += {'\\', "nrt\"'\\"[known]};
    else if (llvm::isASCII(c) && !llvm::isPrint(c))
      text += llvm::formatv("{0}", llvm::format("\\%03o", c));
    else
      text += c;
  return text + '"';
}

/// As `tf.print` shows a tensor: along each axis the first and last `edge` entries, or all of them
/// if that is negative.
template <typename T>
std::string summary(llvm::ArrayRef<T> elements, ShapeRef shape, int64_t edge, size_t depth = 0) {
  if (shape.empty())
    return formatted(elements.front());
  std::string separator =
      shape.size() == 1 ? " " : std::string(shape.size() - 1, '\n') + std::string(depth + 1, ' ');
  int64_t stride = numElements(shape.drop_front());
  // A separator comes before the dots even if no element does.
  std::vector<std::string> entries(edge == 0 ? 1 : 0);
  for (int64_t i = 0; i < shape.front(); ++i)
    if (edge < 0 || i < edge || i >= shape.front() - edge)
      entries.push_back(
          summary(elements.slice(i * stride, stride), shape.drop_front(), edge, depth + 1));
    else if (i == edge)
      entries.emplace_back("...");
  return "[" + llvm::join(entries, separator) + "]";
}

Tensors format(const KernelCall &call) {
  llvm::StringRef placeholder = call.op.stringAttr("placeholder");
  require(!placeholder.empty(), "the placeholder is empty");
  llvm::SmallVector<llvm::StringRef> pieces;
  call.op.stringAttr("template").split(pieces, placeholder);
  require(pieces.size() == call.operands.size() + 1,
          "the template has {0} placeholders for {1} inputs", pieces.size() - 1,
          call.operands.size());
  std::string text = pieces.front().str();
  for (auto [input, piece] : llvm::zip(call.operands, llvm::drop_begin(pieces))) {
    int64_t edge = input.size() == 0 ? 0 : call.op.intAttr("summarize");
    // Of no bools, TensorFlow prints not even the brackets.
    if (input.size() > 0 || input.kind() != Kind::Bool)
      text += visitIn<Bools | Ints | Floats | Strings>(
          input.rounded(), [&](auto elements) { return summary(elements, input.shape(), edge); });
    text += piece;
  }
  return {Tensor::scalar(DType::String, text)};
}

Tensors join(const KernelCall &call) {
  require(!call.operands.empty(), "there is nothing to join");
  Tensor separator = Tensor::scalar(DType::String, call.op.stringAttr("separator").str());
  Tensor result = call[0];
  for (const Tensor &part : call.operands.drop_front()) {
    if (part.rank() != 0 && result.rank() != 0)
      requireShape(part, result.shape(), "each input that is not a scalar");
    result = result + separator + part;
  }
  return {result};
}

Tensors hashBucket(const KernelCall &call) {
  int64_t buckets = call.op.intAttr("num_buckets");
  require(buckets > 0, "there must be a bucket");
  Output<uint64_t> output(call[0].shape());
  llvm::transform(call[0].strings(), output.data(), [&](const std::string &text) {
    return util::Fingerprint64(text.data(), text.size()) % buckets;
  });
  return {output.finish(DType::I64)};
}

Tensors byteLengths(const KernelCall &call) {
  require(call.op.stringAttr("unit") == "BYTE", "only the unit BYTE is supported");
  Output<int64_t> output(call[0].shape());
  llvm::transform(call[0].strings(), output.data(),
                  [](const std::string &text) { return std::ssize(text); });
  return {output.finish(DType::I32)};
}

/// Each string is cut, or padded with zeros, to the length.
Tensors paddedBytes(const KernelCall &call) {
  int64_t length = scalarOf(call[1]);
  require(length > 0, "fixed_length must be positive");
  require(call.resultDType() == DType::U8, "only bytes are supported");
  Shape shape(call[0].shape());
  shape.push_back(length);
  Output<int64_t> output(shape);
  int64_t *next = output.data();
  for (const std::string &text : call[0].strings())
    for (int64_t position = 0; position < length; ++position)
      *next++ = position < std::ssize(text) ? static_cast<unsigned char>(text[position]) : 0;
  return {output.finish(DType::U8)};
}

Tensors joinLastAxis(const KernelCall &call) {
  const Tensor &input = call[0];
  require(normalizeAxis(call[1].only<int64_t>(), input.rank()) == input.rank() - 1,
          "only the last axis can be joined");
  Shape shape(input.shape().drop_back());
  if (call.op.boolAttr("keep_dims"))
    shape.push_back(1);
  std::vector<std::string> texts(Tensor::zeros(DType::String, shape).size());
  for (auto [row, text] : llvm::enumerate(texts))
    text = llvm::join(input.strings().slice(row * input.dim(-1), input.dim(-1)),
                      call.op.stringAttr("separator"));
  return {Tensor(DType::String, shape, std::move(texts))};
}

} // namespace

llvm::ArrayRef<Kernel> stringsKernels() {
  static const Kernel kernels[] = {
      {"tf.DecodePaddedRaw", paddedBytes}, {"tf.ReduceJoin", joinLastAxis},
      {"tf.StringFormat", format},         {"tf.StringJoin", join},
      {"tf.StringLength", byteLengths},    {"tf.StringToHashBucketFast", hashBucket},
  };
  return kernels;
}

} // namespace shardcheck::kernels
