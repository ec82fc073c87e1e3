#include "passes/lowering/string_gather.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The entry of the alphabet that is no byte, but the empty string.
constexpr int64_t paddingCode = 256;

Value alphabet(Emitter &emit) {
  std::array<char, paddingCode> bytes{};
  SmallVector<StringRef> letters(paddingCode + 1, "");
  for (auto [code, byte] : llvm::enumerate(bytes)) {
    byte = static_cast<char>(code);
    letters[code] = StringRef(&byte, 1);
  }
  return emit.strings(std::ssize(letters), letters);
}

Type withByteAxis(Value value, int64_t size, Type element) {
  Shape shape(shapeOf(value));
  shape.push_back(size);
  return RankedTensorType::get(shape, element);
}

/// At least 1, which the decoding op demands.
Value longestInGroup(Emitter &emit, Value lengths, const DeviceGroups &groups,
                     KeyedCollectives &keyed) {
  Builder &builder = emit.builder();
  Value flat = emit.reshape(lengths, ShapedType::kDynamic);
  Value own = emit.reduce("tf.Max", emit.concat({flat, emit.ints(1)}, 0), 0, /*keepDims=*/false);
  return keyed.build(
      emit, "tf.CollectiveReduceV2", own.getType(), own, groups,
      {{"merge_op", builder.getStringAttr("Max")}, {"final_op", builder.getStringAttr("Id")}});
}

/// An index into the alphabet for each byte, along a new last axis.
Value encodeStrings(Emitter &emit, Value strings, const DeviceGroups &groups,
                    KeyedCollectives &keyed) {
  Type i32 = emit.builder().getI32Type();
  Type byte = emit.builder().getIntegerType(8, /*isSigned=*/false);
  Value lengths =
      emit.value("tf.StringLength", RankedTensorType::get(shapeOf(strings), i32), strings);
  Value width = longestInGroup(emit, lengths, groups, keyed);
  Value bytes = emit.value("tf.DecodePaddedRaw", withByteAxis(strings, ShapedType::kDynamic, byte),
                           {strings, width});
  Value positions = emit.value("tf.Range", RankedTensorType::get(ShapedType::kDynamic, i32),
                               {emit.intScalar(0), width, emit.intScalar(1)});
  Value ends =
      emit.value("tf.ExpandDims", withByteAxis(strings, 1, i32), {lengths, emit.intScalar(-1)});
  return emit.select(emit.compare("tf.Less", positions, ends), emit.cast(bytes, i32),
                     emit.intScalar(paddingCode));
}

} // namespace

Value gatherStrings(Emitter &emit, Value strings, const DeviceGroups &groups,
                    KeyedCollectives &keyed) {
  Value codes = keyed.gather(emit, encodeStrings(emit, strings, groups, keyed), groups);
  Value letters = emit.value("tf.GatherV2", withShape(strings.getType(), shapeOf(codes)),
                             {alphabet(emit), codes, emit.intScalar(0)});
  return emit.value("tf.ReduceJoin", withShape(strings.getType(), shapeOf(codes).drop_back()),
                    {letters, emit.intScalar(-1)});
}

} // namespace shardcheck::passes
