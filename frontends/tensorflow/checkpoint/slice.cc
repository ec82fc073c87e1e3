#include "frontends/tensorflow/checkpoint/slice.h"

#include "reference/tensor/fault.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

// The encodings of TensorFlow's "ordered code", in which bytes compare as the values do.

void appendBigEndian(std::string &key, const llvm::APInt &value) {
  for (unsigned bit = value.getBitWidth(); bit > 0; bit -= 8)
    key += static_cast<char>(value.extractBitsAsZExtValue(8, bit - 8));
}

void appendUnsigned(std::string &key, uint64_t value) {
  unsigned bytes = llvm::divideCeil(std::bit_width(value), 8);
  key += static_cast<char>(bytes);
  appendBigEndian(key, llvm::APInt(8 * bytes, value));
}

/// Two's complement in as few bytes as leave one top bit for each, with those bits flipped.
void appendSigned(std::string &key, int64_t value) {
  llvm::APInt number(64, value, /*isSigned=*/true);
  unsigned bytes = llvm::divideCeil(number.getSignificantBits(), 7);
  appendBigEndian(key,
                  number.sextOrTrunc(8 * bytes) ^ llvm::APInt::getHighBitsSet(8 * bytes, bytes));
}

void appendString(std::string &key, llvm::StringRef text) {
  for (char byte : text) {
    key += byte;
    if (byte == '\0' || byte == '\xff')
      key += static_cast<char>(~byte);
  }
  key += std::string{0, 1};
}

} // namespace

Shape Slice::shapeWithin(ShapeRef full) const {
  Shape shape = length;
  bool inside = shape.size() == full.size();
  for (size_t axis = 0; inside && axis < full.size(); ++axis) {
    if (shape[axis] == wholeAxis)
      shape[axis] = full[axis];
    inside = begin[axis] >= 0 && begin[axis] <= full[axis] && shape[axis] >= 0 &&
             shape[axis] <= full[axis] - begin[axis];
  }
  if (!inside)
    fault("the slice {0} does not lie inside the shape {1}", str(), shapeText(full));
  return shape;
}

std::string Slice::str() const {
  std::vector<std::string> axes;
  for (auto [first, count] : llvm::zip(begin, length))
    axes.push_back(count == wholeAxis ? "-" : llvm::formatv("{0},{1}", first, count).str());
  return llvm::join(axes, ":");
}

std::optional<SliceSpec> parseSliceSpec(llvm::StringRef text) {
  if (text.empty())
    return std::nullopt;
  auto number = [&](llvm::StringRef digits) {
    int64_t value = 0;
    require(!digits.getAsInteger(10, value) && value >= 0,
            "the slice spec '{0}' is not of the form '4 8 2,2:-'", text);
    return value;
  };
  auto [sizes, axes] = text.rsplit(' ');
  SliceSpec spec;
  for (llvm::StringRef size : llvm::split(sizes, ' '))
    spec.fullShape.push_back(number(size));
  for (llvm::StringRef axis : llvm::split(axes, ':')) {
    auto [begin, length] = axis.split(',');
    spec.slice.begin.push_back(axis == "-" ? 0 : number(begin));
    spec.slice.length.push_back(axis == "-" ? Slice::wholeAxis : number(length));
  }
  spec.slice.shapeWithin(spec.fullShape);
  return spec;
}

std::string sliceKey(llvm::StringRef name, const Slice &slice) {
  std::string key;
  appendUnsigned(key, 0);
  appendString(key, name);
  appendUnsigned(key, slice.begin.size());
  for (auto [begin, length] : llvm::zip(slice.begin, slice.length)) {
    appendSigned(key, begin);
    appendSigned(key, length);
  }
  return key;
}

} // namespace shardcheck
