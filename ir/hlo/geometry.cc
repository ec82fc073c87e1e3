#include "ir/hlo/geometry.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

/// Takes a character only if no blank precedes it, since the next line may start with it too.
bool consumeAdjacent(Cursor &cursor, char c) {
  return cursor.rest().starts_with(c) && cursor.consume(c);
}

/// Reads the labels of one array, and gives the positions of two letters and then of the digits.
SmallVector<int64_t> readLabels(Cursor &cursor, StringRef letters) {
  const char *start = cursor.place();
  StringRef labels = cursor.rest().take_while([](char c) { return llvm::isAlnum(c) || c == '?'; });
  cursor.moveTo(labels.end());
  size_t count = std::max<size_t>(labels.size() - labels.count('?'), 2);
  SmallVector<int64_t> positions;
  for (size_t i = 0; i < count; ++i) {
    size_t position =
        i < 12 ? labels.find(i < 2 ? letters[i] : static_cast<char>('0' + i - 2)) : StringRef::npos;
    if (position == StringRef::npos)
      failAt(start, "expected the labels `" + Twine(letters[0]) + "`, `" + Twine(letters[1]) +
                        "` and digits from 0, each once");
    positions.push_back(static_cast<int64_t>(position));
  }
  return positions;
}

} // namespace

void readSlice(Cursor &cursor, Builder &builder, NamedAttrList &attributes) {
  SmallVector<int64_t> starts, limits, strides;
  cursor.list('{', '}', [&] {
    cursor.expect('[');
    starts.push_back(cursor.integer());
    cursor.expect(':');
    limits.push_back(cursor.integer());
    strides.push_back(cursor.consume(':') ? cursor.integer() : 1);
    cursor.expect(']');
  });
  attributes.append("slice_starts", builder.getDenseI64ArrayAttr(starts));
  attributes.append("slice_limits", builder.getDenseI64ArrayAttr(limits));
  attributes.append("slice_strides", builder.getDenseI64ArrayAttr(strides));
}

void readPadding(Cursor &cursor, Builder &builder, NamedAttrList &attributes) {
  SmallVector<int64_t> low, high, interior;
  // A scalar's padding is empty.
  if (cursor.peek() == '-' || llvm::isDigit(cursor.peek())) {
    do {
      low.push_back(cursor.integer());
      cursor.expect('_');
      high.push_back(cursor.integer());
      interior.push_back(consumeAdjacent(cursor, '_') ? cursor.integer() : 0);
    } while (consumeAdjacent(cursor, 'x'));
  }
  attributes.append("padding_low", builder.getDenseI64ArrayAttr(low));
  attributes.append("padding_high", builder.getDenseI64ArrayAttr(high));
  attributes.append("padding_interior", builder.getDenseI64ArrayAttr(interior));
}

void readWindow(Cursor &cursor, Builder &builder, NamedAttrList &attributes) {
  struct Field {
    StringRef key;
    StringRef attribute;
    int64_t neutral;
    SmallVector<int64_t> values;
  };
  // The high padding has no key of its own: it comes in pairs with the low one.
  Field fields[] = {{"size", "window_size", 1},
                    {"stride", "window_stride", 1},
                    {"lhs_dilate", "window_lhs_dilate", 1},
                    {"rhs_dilate", "window_rhs_dilate", 1},
                    {"rhs_reversal", "window_rhs_reversal", 0},
                    {"pad", "window_pad_low", 0},
                    {"", "window_pad_high", 0}};
  const char *start = cursor.place();
  cursor.expect('{');
  while (!cursor.consume('}')) {
    StringRef key = cursor.key();
    Field *field = std::ranges::find(fields, key, &Field::key);
    if (field == std::end(fields) || !field->values.empty())
      failAt(key.begin(), "unknown or repeated field `" + key + "` in a window");
    do {
      field->values.push_back(cursor.integer());
      if (key == "pad") {
        cursor.expect('_');
        std::next(field)->values.push_back(cursor.integer());
      }
    } while (consumeAdjacent(cursor, 'x'));
  }
  size_t rank = fields[0].values.size();
  for (Field &field : fields) {
    if (field.values.empty())
      field.values.assign(rank, field.neutral);
    if (field.values.size() != rank)
      failAt(start, "the window's `size` and `" + field.key + "` differ in rank");
    attributes.append(field.attribute, builder.getDenseI64ArrayAttr(field.values));
  }
}

void readDimLabels(Cursor &cursor, Builder &builder, NamedAttrList &attributes) {
  const char *start = cursor.place();
  SmallVector<int64_t> input = readLabels(cursor, "bf");
  cursor.expect('_');
  SmallVector<int64_t> kernel = readLabels(cursor, "oi");
  cursor.expect("->");
  SmallVector<int64_t> output = readLabels(cursor, "bf");
  if (input.size() != kernel.size() || input.size() != output.size())
    failAt(start, "the input, the kernel and the output differ in their spatial dimensions");
  attributes.append("input_dims", builder.getDenseI64ArrayAttr(input));
  attributes.append("kernel_dims", builder.getDenseI64ArrayAttr(kernel));
  attributes.append("output_dims", builder.getDenseI64ArrayAttr(output));
}

} // namespace shardcheck::hlo::syntax
