#include "ir/annotations.h"
#include "passes/analysis/restored_variables.h"
#include "passes/rules/device_branches.h"
#include "passes/rules/rule_table.h"
#include "passes/support/clusters.h"
#include "passes/support/constants.h"
#include "passes/support/device_grid.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The operands of a save before its tensors, and all those of a restore.
enum : uint8_t { Prefix, Names, Slices, FirstTensor };

/// The piece of a tensor that a device holds, as a checkpoint names it: `4 8 2,2:-`.
std::string sliceSpec(ArrayRef<int64_t> shardShape, const Layout &layout, int64_t device) {
  if (layout.isReplicated())
    return "";
  std::string spec;
  for (int64_t size : globalShape(shardShape, layout))
    spec += std::to_string(size) + " ";
  for (auto [axis, length, dim] : llvm::enumerate(shardShape, layout.specs())) {
    int64_t start = deviceCoordinate(layout.mesh(), device, dim) * length;
    spec += axis > 0 ? ":" : "";
    spec += dim.isSharded() ? std::to_string(start) + "," + std::to_string(length) : "-";
  }
  return spec;
}

/// Whether a device is the one with the lowest id among those that hold its piece.
bool writesPiece(const Layout &layout, int64_t device) {
  int64_t lowest = 0;
  for (Spec dim : layout.specs())
    lowest += deviceCoordinate(layout.mesh(), device, dim) * deviceStride(layout.mesh(), dim);
  return device == lowest;
}

/// What a device adds to the prefix of its own files: `_dev-02-of-16`.
std::string suffixOf(int64_t device, Mesh mesh) {
  std::string count = std::to_string(mesh.numDevices());
  std::string number = std::to_string(device);
  number.insert(0, count.size() - std::min(count.size(), number.size()), '0');
  return "_dev-" + number + "-of-" + count;
}

Value stringVector(Emitter &emit, ArrayRef<std::string> strings) {
  return emit.strings(std::ssize(strings), llvm::to_vector_of<StringRef>(strings));
}

/// Each of `prefixes` with each device's suffix, device by device.
Value prefixesOfDevices(Emitter &emit, Value prefixes, ArrayRef<int64_t> devices, Mesh mesh) {
  int64_t count = hasStaticShape(prefixes.getType()) ? ShapedType::getNumElements(shapeOf(prefixes))
                                                     : ShapedType::kDynamic;
  auto suffixes = llvm::map_to_vector(devices, [&](int64_t id) { return suffixOf(id, mesh); });
  Value column = emit.reshape(stringVector(emit, suffixes), {std::ssize(devices), 1});
  Value table = emit.binary("tf.Add", emit.reshape(prefixes, count), column);
  return emit.reshape(table, ShapedType::isStatic(count) ? count * std::ssize(devices) : count);
}

bool namesSlices(RuleBuilder &rule) {
  auto slices = constantStrings(rule.operand(Slices));
  return slices && !llvm::all_of(*slices, [](StringRef slice) { return slice.empty(); });
}

void requireCpuMesh(RuleBuilder &rule) {
  Mesh mesh = enclosingMesh(rule.op());
  if (!mesh.isEmpty() && mesh.deviceType() != "CPU")
    rule.fail("must run on a CPU mesh, but is on " + mesh.describe());
}

/// Takes each tensor from `first` on in whatever layout it has.
void takeTensorsAsTheyAre(RuleBuilder &rule, size_t first) {
  for (size_t operand = 0; operand < rule.numOperands(); ++operand) {
    // A slice is named by its global shape, and one without elements cannot be stored.
    ArrayRef<int64_t> shape = rule.operandShape(operand);
    if (operand >= first && ShapedType::isStaticShape(shape) && !llvm::is_contained(shape, 0))
      rule.ignoreElements(operand);
    rule.operandRule(operand).isAsked = false;
  }
}

Values saveOwnPieces(LocalOp &local, Emitter &emit, ValueRange arguments, int64_t device) {
  SmallVector<int64_t> positions;
  SmallVector<std::string> slices;
  Values operands(FirstTensor);
  for (size_t index = FirstTensor; index < arguments.size(); ++index) {
    const Layout &layout = local.operandLayouts[index];
    if (!writesPiece(layout, device))
      continue;
    positions.push_back(static_cast<int64_t>(index) - FirstTensor);
    slices.push_back(sliceSpec(shapeOf(arguments[index]), layout, device));
    operands.push_back(arguments[index]);
  }
  if (positions.empty())
    return {};
  operands[Prefix] = emit.binary("tf.Add", arguments[Prefix],
                                 emit.strings({}, StringRef(suffixOf(device, local.mesh))));
  operands[Slices] = stringVector(emit, slices);
  operands[Names] = emit.value("tf.GatherV2", operands[Slices].getType(),
                               {arguments[Names], emit.ints(positions), emit.intScalar(0)});
  emit.op("tf.SaveV2", {}, operands);
  return {};
}

void saveRule(RuleBuilder &rule) {
  requireCpuMesh(rule);
  if (hasRank(rule.operand(Names).getType()) && rule.operandRank(Names) != 1)
    rule.fail("needs the names of its tensors in a tensor of rank 1");
  if (namesSlices(rule))
    rule.fail("cannot save slices of sharded tensors: 'shape_and_slices' must be empty strings");
  takeTensorsAsTheyAre(rule, FirstTensor);
  rule.alwaysExpandWith([](LocalOp &local) {
    return branchByDevice(local, local.operands, {},
                          [&](Emitter &emit, ValueRange arguments, int64_t device) {
                            return saveOwnPieces(local, emit, arguments, device);
                          });
  });
}

SmallVector<int64_t> writersOf(ArrayRef<Layout> layouts, Mesh mesh) {
  return llvm::filter_to_vector(llvm::seq(mesh.numDevices()), [&](int64_t device) {
    return llvm::any_of(layouts, [&](const Layout &layout) { return writesPiece(layout, device); });
  });
}

void shardedPrefixRule(RuleBuilder &rule) {
  // The mesh and the layouts stand between those of a save's operands and its tensors.
  static constexpr size_t firstTensor = FirstTensor + 2;
  for (size_t operand = firstTensor; operand < rule.numOperands(); ++operand)
    rule.ignoreElements(operand);
  rule.alwaysExpandWith([](LocalOp &local) -> Values {
    auto writers = writersOf(ArrayRef(local.operandLayouts).drop_front(firstTensor), local.mesh);
    if (auto texts = constantStrings(local.op->getOperand(firstTensor - 1))) {
      SmallVector<Layout> declared;
      for (StringRef text : *texts)
        if (llvm::Error error = Layout::parse(text, limitsOf(local.op->getContext()).devices)
                                    .moveInto(declared.emplace_back()))
          local.emit.fail()
              << "the operand 'layouts' does not give the layouts that the tensors have: "
              << llvm::toString(std::move(error));
      if (!local.emit.hasFailed() && writersOf(declared, local.mesh) != writers)
        local.emit.fail()
            << "the operand 'layouts' does not give the layouts that the tensors have";
    }
    return {prefixesOfDevices(local.emit, local.operands[Prefix], writers, local.mesh)};
  });
}

/// The prefix behind a constant list `PREFIX_device_0`, `PREFIX_device_1`, ..., by which programs
/// for TensorFlow 2.10 name the files of a save.
std::optional<StringRef> prefixOfDeviceList(Value prefixes) {
  auto names = constantStrings(prefixes);
  if (!names || names->empty())
    return std::nullopt;
  StringRef prefix = names->front().rsplit("_device_").first;
  auto isOfDevice = [&](StringRef name) {
    return name.consume_front(prefix) && name.consume_front("_device_") && !name.empty() &&
           llvm::all_of(name, llvm::isDigit);
  };
  return llvm::all_of(*names, isOfDevice) ? std::optional(prefix) : std::nullopt;
}

bool namesDeviceFiles(Value prefixes) {
  TfOp source = prefixes.getDefiningOp();
  while (isPin(source) || source.is("tf.Identity"))
    source = source->getOperand(0).getDefiningOp();
  return source.is("tf.DTensorShardedPrefix");
}

Values expandMerge(LocalOp &local) {
  Value listed = local.op->getOperand(0);
  waitForAllDevices(local);
  onFirstDevice(local, local.operands, [&](Emitter &emit, ValueRange arguments) {
    Value prefixes = arguments[0];
    if (std::optional<StringRef> prefix = prefixOfDeviceList(listed))
      prefixes = emit.strings(1, *prefix);
    if (!namesDeviceFiles(listed))
      prefixes = prefixesOfDevices(emit, prefixes,
                                   llvm::to_vector(llvm::seq(local.mesh.numDevices())), local.mesh);
    emit.op(local.op.name(), {}, {prefixes, arguments[1]},
            {{"delete_old_dirs", local.op.attr("delete_old_dirs")},
             {"allow_missing_files", emit.builder().getBoolAttr(true)}});
    return Values();
  });
  // No device may go on to read the checkpoint before it is whole.
  waitForAllDevices(local);
  return {};
}

void mergeRule(RuleBuilder &rule) {
  requireCpuMesh(rule);
  takeTensorsAsTheyAre(rule, rule.numOperands());
  rule.alwaysExpandWith(expandMerge);
}

Values expandRestore(LocalOp &local) {
  return branchByDevice(
      local, ValueRange(local.operands).take_front(Slices), local.resultTypes,
      [&](Emitter &emit, ValueRange arguments, int64_t device) {
        SmallVector<std::string> slices;
        for (auto [type, layout] : llvm::zip(local.resultTypes, local.resultLayouts))
          slices.push_back(sliceSpec(shapeOf(type), layout, device));
        return Values(emit.op("tf.RestoreV2", local.resultTypes,
                              {arguments[Prefix], arguments[Names], stringVector(emit, slices)})
                          ->getResults());
      });
}

/// Has each device restore its own piece of each result, in whatever layout that is to have.
void restoreOwnPieces(RuleBuilder &rule) {
  requireCpuMesh(rule);
  takeTensorsAsTheyAre(rule, rule.numOperands());
  rule.separateResults();
  for (size_t result = 0; result < rule.numResults(); ++result)
    if (ArrayRef<int64_t> shape = rule.resultShape(result);
        ShapedType::isStaticShape(shape) && !llvm::is_contained(shape, 0))
      rule.generate(result);
  rule.alwaysExpandWith(expandRestore);
}

llvm::Expected<Layout> declaredLayoutOf(Value handle) {
  if (isPin(handle.getDefiningOp()))
    return pinnedLayout(handle.getDefiningOp());
  return layoutFromAttr(attributeOfArgument(handle, annotation::argLayout));
}

/// Asks for as much of a layout, of any mesh, as the op's own mesh can give.
void wantOnOwnMesh(RuleBuilder &rule, size_t result, const Layout &layout) {
  Mesh mesh = enclosingMesh(rule.op());
  Specs specs(layout.specs());
  for (Spec &spec : specs)
    if (mesh.dimSize(spec.name()) != layout.mesh().dimSize(spec.name()) ||
        !mesh.dimIndex(spec.name()))
      spec = Spec::unsharded();
  rule.want(result, Layout(mesh, specs));
}

void restoreRule(RuleBuilder &rule) {
  if (namesSlices(rule) || llvm::none_of(rule.op()->getResultTypes(), hasStaticShape))
    return requireCpuMesh(rule);
  restoreOwnPieces(rule);
  RestoredVariables restoredVariables(rule.op()->getParentOfType<func::FuncOp>());
  for (OpResult result : rule.op()->getResults())
    if (auto variables = restoredVariables.follow(result).variables;
        !variables.empty() && shapeOf(variables[0]) == shapeOf(result)) {
      llvm::Expected<Layout> layout = declaredLayoutOf(variables[0]);
      if (!layout)
        return rule.fail(llvm::toString(layout.takeError()));
      wantOnOwnMesh(rule, result.getResultNumber(), *layout);
    }
}

void restoreWithLayoutsRule(RuleBuilder &rule) {
  auto shapes = rule.op()->getAttrOfType<ArrayAttr>("input_shapes");
  auto layouts = rule.op()->getAttrOfType<ArrayAttr>("input_layouts");
  if (!shapes || !layouts || shapes.size() != rule.numResults() || layouts.size() != shapes.size())
    return rule.fail("needs 'input_shapes' and 'input_layouts', with an entry for each result");
  for (auto [index, shape] : llvm::enumerate(shapes.getAsRange<tf_type::ShapeAttr>())) {
    if (shape.getUnranked() || !ShapedType::isStaticShape(shape.getShape()))
      return rule.fail("needs static 'input_shapes'");
    rule.assumeResultShape(index, shape.getShape());
  }
  restoreOwnPieces(rule);
  for (auto [index, text] : llvm::enumerate(layouts)) {
    llvm::Expected<Layout> layout = layoutFromAttr(text);
    if (!layout)
      return rule.fail(llvm::toString(layout.takeError()));
    if (!layout->isMaximal() && layout->rank() != rule.resultRank(index))
      return rule.fail("has a layout of another rank than its shape for result " + Twine(index));
    wantOnOwnMesh(rule, index, *layout);
  }
}

} // namespace

void addCheckpointRules(RuleTable &table) {
  table.add({"SaveV2"}, saveRule);
  table.add({"MergeV2Checkpoints"}, mergeRule);
  table.add({"RestoreV2"}, restoreRule);
  table.add({"DTensorRestoreV2"}, restoreWithLayoutsRule);
  table.add({"DTensorShardedPrefix"}, shardedPrefixRule);
  table.add({"ShardedFilename"}, smallOperandsRule);
}

} // namespace shardcheck::passes
