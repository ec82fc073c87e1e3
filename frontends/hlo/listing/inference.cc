#include "frontends/hlo/listing/inference.h"

#include "frontends/hlo/listing/geometry.h"
#include "frontends/hlo/listing/tiling.h"
#include "reference/tensor/fault.h"

#include "llvm/ADT/StringMap.h"

namespace shardcheck::hlo::listing {
namespace {

template <typename List> auto &item(List &list, int64_t index) {
  require(index >= 0 && index < std::ssize(list), "an attribute or an operand is out of range");
  return list[index];
}

/// An instruction in its place.
struct Site {
  const Instruction &op;
  const Computation &computation;
  Module &module;

  const Instruction &operand(int64_t index) const {
    return computation.at(item(op.operands, index));
  }
  const Type &type(int64_t index) const { return operand(index).type; }
  Shape shape(int64_t index = 0) const { return type(index).shape; }
  int64_t integer(StringRef key) const {
    Shape numbers = op.integers(key);
    return item(numbers, 0);
  }
  Type resultOf(StringRef callee) const {
    const Computation &body = module.at(callee);
    return body.at(body.root).type;
  }
  /// The declared arrays, each with this shape.
  Type shaped(ShapeRef shape) const {
    require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "a negative size");
    Type result = op.type;
    for (Type &member : result.members)
      member.shape = Shape(shape);
    return result.isTuple() ? result : result.withShape(shape);
  }
};

Shape without(ShapeRef shape, ShapeRef axes, ShapeRef moreAxes = {}) {
  Shape rest;
  for (auto [axis, size] : llvm::enumerate(shape))
    if (!llvm::is_contained(axes, axis) && !llvm::is_contained(moreAxes, axis))
      rest.push_back(size);
  return rest;
}

Shape picked(ShapeRef shape, ShapeRef axes) {
  return llvm::map_to_vector<5>(axes, [&](int64_t axis) { return item(shape, axis); });
}

template <typename Axis, typename Size>
Type byAxis(const Site &site, const std::vector<Axis> &axes, Size sizeOf) {
  Shape shape = site.shape();
  require(axes.size() == shape.size(), "an attribute has the wrong rank");
  for (auto [size, axis] : llvm::zip(shape, axes))
    size = std::invoke(sizeOf, axis, size);
  return site.shaped(shape);
}

Type ofSlice(const Site &site) {
  return byAxis(site, readSlice(site.op.get("slice")), [](const SliceAxis &axis, int64_t size) {
    require(axis.start <= axis.limit && axis.limit <= size && axis.stride > 0, "a bad slice");
    return llvm::divideCeilSigned(axis.limit - axis.start, axis.stride);
  });
}

Type ofBroadcast(const Site &site) {
  Shape shape = site.op.type.shape;
  for (auto [axis, size] : llvm::zip(site.op.integers("dimensions"), site.shape()))
    item(shape, axis) = size;
  return site.shaped(shape);
}

Type ofConcatenate(const Site &site) {
  Shape shape = site.shape();
  int64_t axis = site.integer("dimensions");
  for (size_t index = 1; index < site.op.operands.size(); ++index)
    item(shape, axis) += item(site.type(index).shape, axis);
  return site.shaped(shape);
}

Type ofGather(const Site &site) {
  const Instruction &op = site.op;
  Shape shape = without(site.shape(1), op.integers("index_vector_dim"));
  Shape window = without(op.integers("slice_sizes"), op.integers("collapsed_slice_dims"),
                         op.integers("operand_batching_dims"));
  for (auto [axis, size] : llvm::zip(op.integers("offset_dims"), window)) {
    require(axis >= 0 && axis <= std::ssize(shape), "a bad offset dimension");
    shape.insert(shape.begin() + axis, size);
  }
  return site.shaped(shape);
}

Type ofDot(const Site &site) {
  Shape shape = picked(site.shape(), site.op.integers("lhs_batch_dims"));
  for (auto [index, side] : llvm::enumerate(std::array<std::string, 2>{"lhs", "rhs"}))
    shape.append(without(site.shape(index), site.op.integers(side + "_batch_dims"),
                         site.op.integers(side + "_contracting_dims")));
  return site.shaped(shape);
}

Type ofConvolution(const Site &site) {
  auto [operands, output] = site.op.get("dim_labels").split("->");
  auto [input, kernel] = operands.split('_');
  std::vector<WindowAxis> window = readWindow(site.op.get("window"));
  int64_t groups = site.op.get("batch_group_count").empty() ? 1 : site.integer("batch_group_count");
  require(groups > 0, "no groups");
  Shape shape;
  for (char label : output) {
    int64_t size = label == 'f' ? item(site.type(1).shape, kernel.find('o'))
                                : item(site.type(0).shape, input.find(label));
    shape.push_back(label == 'f'   ? size
                    : label == 'b' ? size / groups
                                   : item(window, label - '0').count(size));
  }
  return site.shaped(shape);
}

Type withLastSize(const Site &site, int64_t size) {
  Shape shape = site.shape();
  item(shape, std::ssize(shape) - 1) = size;
  return site.shaped(shape);
}

Type ofFft(const Site &site) {
  Shape lengths = site.op.integers("fft_length");
  int64_t last = item(lengths, std::ssize(lengths) - 1);
  return withLastSize(site, site.op.get("fft_type") == "RFFT" ? (last / 2) + 1 : last);
}

/// A narrower element type adds a last dimension, and a wider one takes it away.
Type ofBitcastConvert(const Site &site) {
  Shape shape = site.shape();
  if (site.op.type.rank() == std::ssize(shape) + 1)
    shape.push_back(site.op.type.shape.back());
  shape.resize(site.op.type.rank(), 1);
  return site.shaped(shape);
}

Type ofGroupwise(const Site &site) {
  StringRef groups = site.op.get("replica_groups");
  int64_t members = std::ssize(integersIn(groups.split('}').first));
  if (!groups.starts_with("{{") || members == 0)
    return site.op.type;
  Shape shape = site.shape();
  int64_t &size = item(shape, site.integer("dimensions"));
  size = site.op.opcode == "all-gather" ? size * members : size / members;
  return site.shaped(shape);
}

Type ofCustomCall(const Site &site) {
  bool enters = site.op.isCallOf(enterManualTarget);
  if (!enters && !site.op.isCallOf(leaveManualTarget))
    return site.op.isConstraint() ? site.type(0) : site.op.type;
  std::vector<Sharding> from = shardingsOf(site.operand(0));
  std::vector<Sharding> to = shardingsOf(site.op);
  Shape shape = site.shape();
  for (auto [axis, size] : llvm::enumerate(shape)) {
    require(size % tilesAlong(item(from, 0), axis) == 0, "a manual region cuts unevenly");
    size = size / tilesAlong(from[0], axis) * tilesAlong(item(to, 0), axis);
  }
  return site.shaped(shape);
}

Type ofTuple(const Site &site) {
  Type tuple;
  for (size_t index = 0; index < site.op.operands.size(); ++index)
    tuple.members.push_back(site.type(index));
  return tuple;
}

Type ofCall(const Site &site) {
  std::vector<std::string> callees = site.op.callees();
  return site.resultOf(item(callees, 0));
}

/// The first result is like the operand, and the others are like its scale.
Type ofBatchNorm(const Site &site) {
  return Type::tuple({site.type(0), site.type(1), site.type(1)});
}

using Rule = Type (*)(const Site &);

/// Any other op with operands has the shape of its first one.
const llvm::StringMap<Rule> &inferenceRules() {
  Rule declared = [](const Site &site) { return site.op.type; };
  Rule same = [](const Site &site) { return site.type(0); };
  Rule second = [](const Site &site) { return site.shaped(site.shape(1)); };
  static const llvm::StringMap<Rule> rules{
      {"all-gather", ofGroupwise},
      {"batch-norm-grad", ofBatchNorm},
      {"batch-norm-training", ofBatchNorm},
      {"bitcast", declared},
      {"bitcast-convert", ofBitcastConvert},
      {"broadcast", ofBroadcast},
      {"call", ofCall},
      {"clamp", second},
      {"concatenate", ofConcatenate},
      {"conditional", ofCall},
      {"convolution", ofConvolution},
      {"copy", same},
      {"custom-call", ofCustomCall},
      {"dot", ofDot},
      {"dynamic-slice",
       [](const Site &site) { return site.shaped(site.op.integers("dynamic_slice_sizes")); }},
      {"fft", ofFft},
      {"fusion", ofCall},
      {"gather", ofGather},
      {"get-dimension-size", declared},
      {"get-tuple-element",
       [](const Site &site) { return item(site.type(0).members, site.integer("index")); }},
      {"opt-barrier", same},
      {"pad",
       [](const Site &site) {
         return byAxis(site, readPadding(site.op.get("padding")), &PaddingAxis::padded);
       }},
      {"ragged-dot", declared},
      {"reduce",
       [](const Site &site) {
         return site.shaped(without(site.shape(), site.op.integers("dimensions")));
       }},
      {"reduce-scatter", ofGroupwise},
      {"reduce-window",
       [](const Site &site) {
         return byAxis(site, readWindow(site.op.get("window")), &WindowAxis::count);
       }},
      {"reshape", declared},
      {"rng-bit-generator", declared},
      {"select", second},
      {"slice", ofSlice},
      {"topk", [](const Site &site) { return withLastSize(site, site.integer("k")); }},
      {"transpose",
       [](const Site &site) {
         return site.shaped(picked(site.shape(), site.op.integers("dimensions")));
       }},
      {"triangular-solve", second},
      {"tuple", ofTuple},
      {"while", same}};
  return rules;
}

void inferTypesIn(Computation &computation, Module &module);

/// The bodies of control flow take their parameters' types from their caller.
void inferCallees(const Instruction &op, const Computation &caller, Module &module) {
  if (!llvm::is_contained({"call", "fusion", "while", "conditional"}, op.opcode))
    return;
  for (auto [branch, name] : llvm::enumerate(op.callees())) {
    Computation &callee = module.at(name);
    require(&callee < &caller, "a callee comes after its caller");
    for (Instruction &parameter : callee.instructions)
      if (Shape number = integersIn(parameter.literal); parameter.opcode == "parameter")
        parameter.type =
            caller.at(item(op.operands, op.opcode == "conditional" ? branch + 1 : item(number, 0)))
                .type;
    inferTypesIn(callee, module);
  }
}

void inferTypesIn(Computation &computation, Module &module) {
  for (Instruction &op : computation.instructions) {
    inferCallees(op, computation, module);
    op.type = inferType(op, computation, module);
  }
}

} // namespace

Type inferType(const Instruction &instruction, const Computation &computation, Module &module) {
  Site site{instruction, computation, module};
  if (Rule rule = inferenceRules().lookup(instruction.opcode))
    return rule(site);
  return instruction.operands.empty() ? instruction.type : site.shaped(site.shape());
}

void inferTypes(Module &module) { inferTypesIn(module.entry(), module); }

} // namespace shardcheck::hlo::listing
