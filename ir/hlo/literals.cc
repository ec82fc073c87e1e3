#include "ir/hlo/literals.h"

#include "llvm/ADT/StringExtras.h"

#include <charconv>

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

/// Reads an array's elements into the bytes that MLIR keeps. They grow with the text, so that a
/// short text cannot claim much memory.
class ArrayLiteral {
public:
  ArrayLiteral(Cursor &cursor, RankedTensorType type) : cursor(cursor), type(type) {
    auto complex = dyn_cast<ComplexType>(type.getElementType());
    isComplex = static_cast<bool>(complex);
    part = complex ? complex.getElementType() : type.getElementType();
    width = part.getIntOrFloatBitWidth();
  }

  DenseElementsAttr read() {
    if (!type.hasStaticShape())
      cursor.fail("a constant cannot have a dynamic size");
    uint64_t size = llvm::SaturatingMultiply<uint64_t>(
        type.getNumElements(), llvm::divideCeil(width, 8) * (isComplex ? 2 : 1));
    cursor.require(cursor.limits.tensorBytes, std::min<uint64_t>(size, INT64_MAX));
    readDimension(0);
    if (width == 1)
      return DenseElementsAttr::get(type, SmallVector<bool>(bytes.begin(), bytes.end()));
    return DenseElementsAttr::getFromRawBuffer(type, bytes);
  }

private:
  void readDimension(int64_t dimension) {
    if (dimension == type.getRank())
      return readElement();
    const char *start = cursor.place();
    int64_t count = 0;
    cursor.list('{', '}', [&] {
      readDimension(dimension + 1);
      ++count;
    });
    if (count != type.getDimSize(dimension) && (count != 0 || type.getNumElements() != 0))
      failAt(start, "dimension " + Twine(dimension) + " of " + spell(type) + " has size " +
                        Twine(type.getDimSize(dimension)) + ", but this list has length " +
                        Twine(count));
  }

  void readElement() {
    if (!isComplex)
      return append(isa<FloatType>(part) ? readFloat() : readInteger());
    cursor.expect('(');
    append(readFloat());
    cursor.expect(',');
    append(readFloat());
    cursor.expect(')');
  }

  void append(uint64_t bits) {
    for (unsigned shift = 0; shift < width; shift += 8)
      bytes.push_back(static_cast<char>(bits >> shift));
  }

  [[noreturn]] void failOutOfRange(const char *start) {
    failAt(start, "`" + StringRef(start, cursor.rest().begin() - start).take_front(40) +
                      "` is not a value of " + spell(type));
  }

  uint64_t readInteger() {
    if (width == 1 && cursor.consumeWord("true"))
      return 1;
    if (width == 1 && cursor.consumeWord("false"))
      return 0;
    const char *start = cursor.place();
    bool isNegative = cursor.peek() == '-';
    uint64_t magnitude = 0;
    auto [stop, error] = std::from_chars(start + isNegative, cursor.rest().end(), magnitude);
    if (error == std::errc::invalid_argument)
      cursor.failExpecting("an integer");
    cursor.moveTo(stop);
    uint64_t mask = llvm::maxUIntN(width);
    uint64_t largest = part.isUnsignedInteger() ? (isNegative ? 0 : mask)
                       : width == 1             ? 1
                                                : mask / 2 + isNegative;
    if (error != std::errc() || magnitude > largest)
      failOutOfRange(start);
    return (isNegative ? -magnitude : magnitude) & mask;
  }

  /// After `nan`. A payload is the whole of the fraction, the quiet bit included.
  uint64_t readNan(const char *start, bool isNegative, const llvm::fltSemantics &format) {
    uint64_t payload = 0;
    bool hasPayload = cursor.consume('(');
    if (hasPayload) {
      bool isMalformed = cursor.word("a payload").getAsInteger(0, payload);
      cursor.expect(')');
      if (isMalformed)
        failOutOfRange(start);
    }
    if (!APFloat::semanticsHasNaN(format))
      failOutOfRange(start);
    isNegative &= APFloat::semanticsHasSignedRepr(format);
    // The formats without infinities have no choice of payloads.
    if (!hasPayload || !APFloat::semanticsHasInf(format))
      return APFloat::getQNaN(format, isNegative).bitcastToAPInt().getZExtValue();
    if (payload == 0 || payload >> (APFloat::semanticsPrecision(format) - 1) != 0)
      failOutOfRange(start);
    return APFloat::getInf(format, isNegative).bitcastToAPInt().getZExtValue() | payload;
  }

  // XLA too reads a double first, and rounds that.
  uint64_t readFloat() {
    const llvm::fltSemantics &format = cast<FloatType>(part).getFloatSemantics();
    const char *start = cursor.place();
    if (cursor.consume("nan") || cursor.consume("-nan"))
      return readNan(start, *start == '-', format);
    double wide = 0;
    auto [stop, error] = std::from_chars(start, cursor.rest().end(), wide);
    if (error == std::errc::invalid_argument || std::isnan(wide))
      cursor.failExpecting("a number");
    cursor.moveTo(stop);
    if (error != std::errc() && !llvm::to_float(StringRef(start, stop - start), wide))
      failOutOfRange(start);
    if ((std::isinf(wide) && (error != std::errc() || !APFloat::semanticsHasInf(format))) ||
        (wide <= 0 && !APFloat::semanticsHasSignedRepr(format)))
      failOutOfRange(start);
    APFloat value(wide);
    bool isInexact = false;
    if (value.convert(format, APFloat::rmNearestTiesToEven, &isInexact) & APFloat::opOverflow)
      failOutOfRange(start);
    return value.bitcastToAPInt().getZExtValue();
  }

  Cursor &cursor;
  RankedTensorType type;
  /// The element's type, or that of each half of a complex one.
  Type part;
  unsigned width;
  bool isComplex;
  std::vector<char> bytes;
};

bool consumeElision(Cursor &cursor) {
  Cursor ahead = cursor;
  if (!ahead.consume('{') || !ahead.consume("..."))
    return false;
  ahead.expect('}');
  cursor.moveTo(ahead.rest().begin());
  return true;
}

} // namespace

SmallVector<DenseElementsAttr, 1> readLiteral(Cursor &cursor, ShapeReader &shapes,
                                              const Shape &shape) {
  // Older versions repeat the shape.
  if (shapes.atArray())
    shapes.read();
  if (consumeElision(cursor))
    return SmallVector<DenseElementsAttr, 1>(shape.leaves.size());
  if (shape.isToken) {
    cursor.consumeWord("token");
    return {DenseElementsAttr::get(shape.array, ArrayRef<bool>())};
  }
  if (shape.array)
    return {ArrayLiteral(cursor, shape.array).read()};

  SmallVector<DenseElementsAttr, 1> leaves;
  cursor.expect('(');
  for (auto [index, element] : llvm::enumerate(shape.elements)) {
    if (index > 0)
      cursor.expect(',');
    leaves.append(readLiteral(cursor, shapes, *element.first));
  }
  cursor.expect(')');
  return leaves;
}

} // namespace shardcheck::hlo::syntax
