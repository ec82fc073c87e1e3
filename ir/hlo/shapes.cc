#include "ir/hlo/shapes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

template <typename Float> Type floatType(MLIRContext *context) { return Float::get(context); }
template <typename Float> Type complexType(MLIRContext *context) {
  return ComplexType::get(Float::get(context));
}
template <unsigned Width> Type signedType(MLIRContext *context) {
  return IntegerType::get(context, Width);
}
template <unsigned Width> Type unsignedType(MLIRContext *context) {
  return IntegerType::get(context, Width, IntegerType::Unsigned);
}

struct ElementType {
  StringRef name;
  Type (*get)(MLIRContext *);
};

constexpr ElementType elementTypes[] = {
    {"pred", signedType<1>},
    {"s1", signedType<1>},
    {"s2", signedType<2>},
    {"s4", signedType<4>},
    {"s8", signedType<8>},
    {"s16", signedType<16>},
    {"s32", signedType<32>},
    {"s64", signedType<64>},
    {"u1", unsignedType<1>},
    {"u2", unsignedType<2>},
    {"u4", unsignedType<4>},
    {"u8", unsignedType<8>},
    {"u16", unsignedType<16>},
    {"u32", unsignedType<32>},
    {"u64", unsignedType<64>},
    {"f16", floatType<Float16Type>},
    {"bf16", floatType<BFloat16Type>},
    {"f32", floatType<Float32Type>},
    {"f64", floatType<Float64Type>},
    {"c64", complexType<Float32Type>},
    {"c128", complexType<Float64Type>},
    {"f4e2m1fn", floatType<Float4E2M1FNType>},
    {"f6e2m3fn", floatType<Float6E2M3FNType>},
    {"f6e3m2fn", floatType<Float6E3M2FNType>},
    {"f8e3m4", floatType<Float8E3M4Type>},
    {"f8e4m3", floatType<Float8E4M3Type>},
    {"f8e4m3b11fnuz", floatType<Float8E4M3B11FNUZType>},
    {"f8e4m3fn", floatType<Float8E4M3FNType>},
    {"f8e4m3fnuz", floatType<Float8E4M3FNUZType>},
    {"f8e5m2", floatType<Float8E5M2Type>},
    {"f8e5m2fnuz", floatType<Float8E5M2FNUZType>},
    {"f8e8m0fnu", floatType<Float8E8M0FNUType>},
};

} // namespace

bool ShapeReader::atArray() {
  StringRef word = cursor.peekWord();
  return !word.empty() && cursor.rest().drop_front(word.size()).starts_with("[");
}

// A computation's body also starts with a brace, after the shape of its result.
bool ShapeReader::atLayout() {
  if (!cursor.rest().starts_with("{"))
    return false;
  Cursor ahead = cursor;
  ahead.expect('{');
  char next = ahead.peek();
  return llvm::isDigit(next) || next == ':' || next == '}';
}

void ShapeReader::readLayout(Shape &shape) {
  Cursor inside(cursor.bracketed(), cursor.limits);
  const char *start = inside.place();
  inside.expect('{');
  SmallVector<int64_t, 4> layout;
  if (llvm::isDigit(inside.peek())) {
    do
      layout.push_back(inside.integer());
    while (inside.consume(','));
  }
  if (!std::ranges::is_permutation(layout, shape.layout))
    failAt(start,
           "a layout must list each of the " + Twine(shape.layout.size()) + " dimensions once");
  shape.layout = layout;
  if (inside.consume(':'))
    shape.hasTiles = inside.rest().contains("T(");
  else
    inside.expect('}');
}

Shape ShapeReader::readArray() {
  StringRef name = cursor.word("a shape");
  Shape shape;
  shape.isToken = name == "token" || name == "opaque";
  const ElementType *element =
      std::ranges::find(elementTypes, shape.isToken ? "pred" : name, &ElementType::name);
  if (element == std::end(elementTypes))
    failAt(name.begin(), "unknown element type `" + name + "`");

  SmallVector<int64_t> sizes;
  // Sizes of zero are left out, so that no product of some of the sizes can overflow either.
  int64_t count = 1;
  cursor.list('[', ']', [&] {
    // A literal nests as deep as its rank.
    cursor.require(cursor.limits.nesting, static_cast<int64_t>(sizes.size()) + 1);
    const char *place = cursor.place();
    bool isUnbounded = cursor.consume('?');
    bool isDynamic = isUnbounded || cursor.consume("<=");
    int64_t size = isUnbounded ? 1 : cursor.integer();
    if (size < 0)
      failAt(place, "a size cannot be negative");
    if (llvm::MulOverflow(count, std::max<int64_t>(size, 1), count))
      failAt(name.begin(), "the number of elements does not fit in 64 bits");
    sizes.push_back(isDynamic ? ShapedType::kDynamic : size);
  });
  if (shape.isToken && !sizes.empty())
    failAt(name.begin(), "a token has no dimensions");
  for (size_t i = sizes.size(); i-- > 0;)
    shape.layout.push_back(static_cast<int64_t>(i));
  if (atLayout())
    readLayout(shape);
  if (shape.isToken)
    sizes = {0};
  shape.array = RankedTensorType::get(sizes, element->get(context));
  shape.leaves = {shape.array};
  return shape;
}

const Shape &ShapeReader::read(int64_t depth) {
  if (cursor.peek() == '(') {
    cursor.require(cursor.limits.nesting, depth + 1);
    Shape tuple;
    cursor.list('(', ')', [&] {
      const Shape &element = read(depth + 1);
      tuple.elements.emplace_back(&element, tuple.leaves.size());
      tuple.leaves.append(element.leaves);
    });
    return shapes.emplace_back(std::move(tuple));
  }
  if (!atArray())
    cursor.failExpecting("a shape");

  // A module has few distinct shapes, and finding one's end is much cheaper than making its type.
  const char *start = cursor.place();
  cursor.word("a shape");
  cursor.bracketed();
  if (atLayout())
    cursor.bracketed();
  const Shape *&known = arraysBySpelling[StringRef(start, cursor.rest().begin() - start)];
  if (!known) {
    cursor.moveTo(start);
    known = &shapes.emplace_back(readArray());
  }
  return *known;
}

std::string spell(ArrayRef<Type> leaves) {
  SmallVector<std::string> arrays;
  for (Type leaf : leaves) {
    auto array = cast<RankedTensorType>(leaf);
    const ElementType *element = llvm::find_if(elementTypes, [&](const ElementType &candidate) {
      return candidate.get(leaf.getContext()) == array.getElementType();
    });
    auto sizes = llvm::map_range(array.getShape(), [](int64_t size) {
      return ShapedType::isDynamic(size) ? "?" : llvm::itostr(size);
    });
    arrays.push_back(element->name.str() + "[" + llvm::join(sizes, ",") + "]");
  }
  return arrays.size() == 1 ? arrays.front() : "(" + llvm::join(arrays, ", ") + ")";
}

} // namespace shardcheck::hlo::syntax
