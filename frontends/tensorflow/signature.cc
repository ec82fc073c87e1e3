#include "frontends/tensorflow/signature.h"

#include "frontends/tensorflow/actions.h"
#include "frontends/tensorflow/conventions/conventions.h"
#include "frontends/tensorflow/placements.h"
#include "frontends/tensorflow/semantics.h"
#include "frontends/tensorflow/user_names.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"
#include "support/error.h"
#include "support/source.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace shardcheck {
namespace {

bool isLeftToXla(Mesh mesh) { return mesh.usesXlaSpmd() && mesh.numDevices() > 1; }

/// What one walk over a module shows of its stage.
struct Survey {
  llvm::SetVector<Attribute> meshAttrs;
  llvm::SetVector<Attribute> layoutAttrs;
  bool pinsLayouts = false;
  bool hasCollective = false;
  bool hasExpandedOp = false;
  bool isReplicatedForTpu = false;
  bool hasXlaSharding = false;
  Operation *inferredResources = nullptr;

  void add(Operation *op) {
    TfOp tfOp(op);
    const OpInfo *info = tfOp.info();
    if (tfOp.is("tf.DTensorLayout"))
      pinsLayouts |= !verifiedLayout(tfOp.attr("layout")).mesh().usesXlaSpmd();
    if (info && info->effect == Effect::Collective) {
      hasCollective = true;
      if (Attribute layout = tfOp.attr("input_layout"))
        layoutAttrs.insert(layout);
    }
    isReplicatedForTpu |= isReplicationOp(op);
    hasXlaSharding |= tfOp.is("tf.XlaSharding");
    if (tfOp.is("tf.DTensorLayout"))
      hasXlaSharding |= isLeftToXla(verifiedLayout(tfOp.attr("layout")).mesh());
    for (NamedAttribute attr : op->getDiscardableAttrs())
      addAttribute(op, attr);
  }

  void addAttribute(Operation *op, NamedAttribute attr) {
    if (attr.getName() == annotation::mesh && runsOnOneMesh(op))
      meshAttrs.insert(attr.getValue());
    if (attr.getName() == annotation::inferredResourceIndices)
      inferredResources = op;
    auto layouts = dyn_cast<ArrayAttr>(attr.getValue());
    // Expansion marks even a cluster's end, which is all that is left of a relayout that moves
    // nothing.
    hasExpandedOp |= attr.getName() == annotation::layout && isa<tf_device::ReturnOp>(op);
    if (attr.getName() == annotation::layout && layouts && !layouts.empty()) {
      hasExpandedOp |= !op->hasAttr(annotation::mesh) || runsOnOneMesh(op);
      layoutAttrs.insert(layouts[0]);
    }
  }
};

llvm::Expected<func::FuncOp> findEntry(ModuleOp module) {
  if (auto main = module.lookupSymbol<func::FuncOp>("main"); main && !main.isExternal())
    return main;
  auto candidates = llvm::to_vector(
      llvm::make_filter_range(module.getOps<func::FuncOp>(), [](func::FuncOp function) {
        return function.isPublic() && !function.isExternal();
      }));
  if (candidates.size() == 1)
    return candidates.front();
  return makeError("{0}: expected an MLIR program with a function @main",
                   placeInFile(module.getLoc()));
}

Shape withNegativeUnknowns(ArrayRef<int64_t> shape) {
  return llvm::map_to_vector<5>(shape, [](int64_t size) { return std::max<int64_t>(size, -1); });
}

DTensorPort portOf(std::string name, unsigned position, Type type, Attribute globalShape) {
  DTensorPort port{{std::move(name), position}};
  port.isVariable = isResource(type);
  TensorType value = valueTypeOf(type);
  if (value)
    port.dtype = dtypeOf(value);
  if (value && value.hasRank())
    port.shape = withNegativeUnknowns(value.getShape());
  auto recorded = dyn_cast_if_present<tf_type::ShapeAttr>(globalShape);
  if (recorded && !recorded.getUnranked())
    port.shape = withNegativeUnknowns(recorded.getShape());
  return port;
}

/// The layout recorded on the op that defines a value, looking into bodies and through arguments.
/// `outside` gives the layouts of the enclosing function's arguments.
Layout traceLayout(Value value, llvm::function_ref<Layout(unsigned)> outside, int64_t depth = 0) {
  if (Layout layout = recordedLayout(value); !layout.isEmpty())
    return layout;
  if (auto argument = dyn_cast<BlockArgument>(value))
    return isa<func::FuncOp>(argument.getOwner()->getParentOp()) ? outside(argument.getArgNumber())
                                                                 : Layout();
  Operation *op = value.getDefiningOp();
  unsigned position = cast<OpResult>(value).getResultNumber();
  auto yielded = [&](Region &region) {
    bool yields = region.hasOneBlock() && region.front().mightHaveTerminator() &&
                  position < region.front().back().getNumOperands();
    return yields ? region.front().back().getOperand(position) : Value();
  };
  if (depth > limitsOf(op->getContext()).callDepth.value)
    return {};
  if (TfOp(op).is("tf.Identity"))
    return traceLayout(op->getOperand(0), outside, depth + 1);
  if (op->getNumRegions() == 1) {
    Value inner = yielded(op->getRegion(0));
    return inner ? traceLayout(inner, outside, depth + 1) : Layout();
  }
  SmallVector<FlatSymbolRefAttr> callees = calleesOf(op);
  auto callee = callees.size() == 1
                    ? SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(op, callees.front())
                    : nullptr;
  Value inner = callee ? yielded(callee.getBody()) : Value();
  auto ofOperand = [&](unsigned operand) {
    return operand < op->getNumOperands() ? traceLayout(op->getOperand(operand), outside, depth + 1)
                                          : Layout();
  };
  return inner ? traceLayout(inner, ofOperand, depth + 1) : Layout();
}

Layout inferredLayoutOf(Operation *holder, unsigned argument) {
  if (!holder)
    return {};
  auto indices = holder->getAttrOfType<DenseIntElementsAttr>(annotation::inferredResourceIndices);
  auto layouts = holder->getAttrOfType<ArrayAttr>(annotation::inferredResourceLayouts);
  if (indices && layouts)
    for (auto [index, layout] : llvm::zip(indices.getValues<APInt>(), layouts))
      if (index == argument)
        return verifiedLayout(layout);
  return {};
}

bool isDeviceId(func::FuncOp entry) {
  if (entry.getNumArguments() == 0 || entry.getArgAttr(0, annotation::argLayout))
    return false;
  auto type = dyn_cast<RankedTensorType>(entry.getArgument(0).getType());
  return type && type.getElementType().isInteger(32) && type.hasStaticShape() &&
         type.getRank() <= 1 && type.getNumElements() == 1;
}

llvm::Error readArguments(DTensorSignature &signature) {
  func::FuncOp entry = signature.entry;
  for (BlockArgument argument : entry.getArguments().drop_front(signature.takesDeviceId)) {
    unsigned position = argument.getArgNumber();
    DTensorPort port = portOf("arg" + llvm::utostr(position), position, argument.getType(),
                              entry.getArgAttr(position, annotation::argGlobalShape));
    llvm::Expected<Layout> layout =
        layoutFromAttr(entry.getArgAttr(position, annotation::argLayout));
    if (!layout)
      return makeError("{0}: {1}: {2}", placeInFile(argument.getLoc()), port.name,
                       llvm::toString(layout.takeError()));
    port.layout = *layout;
    port.label = userNameOf(argument);
    signature.arguments.push_back(std::move(port));
  }
  for (DTensorPort &port : signature.arguments)
    for (int64_t position :
         conventions::batchArgumentsOf(entry->getParentOfType<ModuleOp>(), port.position)) {
      port.dtype = DType::I64;
      port.shape.emplace();
      if (auto batches = std::ranges::find(signature.arguments, position, &Port::position);
          batches != signature.arguments.end())
        batches->isReadIndirectly = true;
    }
  return llvm::Error::success();
}

bool isExpanded(const DTensorSignature &signature, const Survey &survey) {
  if (survey.pinsLayouts || survey.isReplicatedForTpu)
    return false;
  func::FuncOp entry = signature.entry;
  for (unsigned position = 0; position < entry.getNumResults(); ++position)
    if (entry.getResultAttr(position, annotation::argLayout) &&
        entry.getResultAttr(position, annotation::argGlobalShape))
      return true;
  bool hasGlobalShapes = false;
  for (const DTensorPort &port : signature.arguments) {
    if (!entry.getArgAttr(port.position, annotation::argGlobalShape))
      continue;
    hasGlobalShapes = true;
    DTensorPort local = portOf("", 0, entry.getArgument(port.position).getType(), nullptr);
    if (local.shape && port.shape && !local.admits(*port.shape))
      return true;
  }
  bool isAnnotated =
      hasGlobalShapes || !survey.meshAttrs.empty() ||
      (entry.getNumResults() > 0 && entry.getResultAttr(0, annotation::argGlobalShape));
  return survey.hasCollective || (survey.hasExpandedOp && isAnnotated);
}

llvm::Error findMeshes(DTensorSignature &signature, const Survey &survey) {
  auto add = [&](Mesh mesh) {
    if (!mesh.isEmpty() && !llvm::is_contained(signature.meshes, mesh))
      signature.meshes.push_back(mesh);
  };
  for (const DTensorPort &port : signature.arguments)
    add(port.layout.mesh());
  for (Attribute attr : survey.meshAttrs)
    add(verifiedMesh(attr));
  if (survey.meshAttrs.empty())
    for (Attribute attr : survey.layoutAttrs)
      add(verifiedLayout(attr).mesh());
  if (signature.meshes.empty() && survey.hasCollective)
    return makeError("{0}: the program has collectives, but no argument or cluster names a mesh",
                     placeInFile(signature.entry.getLoc()));
  return llvm::Error::success();
}

/// Gives a per-device argument that records no global shape the one that its layout implies, and
/// holds each argument's shape against its layout.
llvm::Error checkArgumentShapes(DTensorSignature &signature) {
  for (DTensorPort &port : signature.arguments) {
    if (!port.shape || port.layout.isEmpty() || port.layout.isMaximal())
      continue;
    auto place = [&] { return placeInFile(signature.entry.getArgument(port.position).getLoc()); };
    if (port.layout.rank() != std::ssize(*port.shape)) {
      if (!splitsTensor(port.layout))
        continue;
      return makeError("{0}: {1} is {2}, but its layout ({3}) has rank {4}", place(), port.name,
                       port.typeText(), port.layout.describe(), port.layout.rank());
    }
    bool isLocal = signature.isPerDevice() && splitsTensor(port.layout) &&
                   !signature.entry.getArgAttr(port.position, annotation::argGlobalShape);
    for (auto [axis, size] : llvm::enumerate(*port.shape)) {
      int64_t shards = port.layout.numShards(axis);
      if (isLocal && size >= 0)
        size *= shards;
      if (size >= 0 && size % shards != 0 && splitsTensor(port.layout))
        return makeError(
            "{0}: dimension {1} of {2} has size {3}, which is not divisible by the {4} "
            "shards of its layout ({5})",
            place(), axis, port.name, size, shards, port.layout.describe());
    }
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<DTensorSignature> readDTensorSignature(ModuleOp module) {
  llvm::Expected<func::FuncOp> entry = findEntry(module);
  if (!entry)
    return entry.takeError();
  Survey survey;
  module.walk([&](Operation *op) { survey.add(op); });

  DTensorSignature signature{*entry, isDeviceId(*entry) && !survey.isReplicatedForTpu,
                             survey.isReplicatedForTpu};
  // An argument's own fault is the more helpful one to report.
  if (llvm::Error error = readArguments(signature))
    return error;
  if (llvm::Error error = verifyAnnotations(module))
    return error;
  signature.isPartitionedByXla =
      survey.hasXlaSharding ||
      llvm::any_of(survey.meshAttrs,
                   [](Attribute mesh) { return isLeftToXla(verifiedMesh(mesh)); }) ||
      llvm::any_of(signature.arguments,
                   [](const DTensorPort &port) { return isLeftToXla(port.layout.mesh()); });
  for (DTensorPort &port : signature.arguments)
    port.finalLayout = port.layout.isEmpty()
                           ? inferredLayoutOf(survey.inferredResources, port.position)
                           : port.layout;
  if (isExpanded(signature, survey))
    if (llvm::Error error = findMeshes(signature, survey))
      return error;
  if (llvm::Error error = checkArgumentShapes(signature))
    return error;

  auto ofArgument = [&](unsigned position) {
    return position < signature.takesDeviceId
               ? Layout()
               : signature.arguments[position - signature.takesDeviceId].layout;
  };
  for (OpOperand &returned : entry->front().back().getOpOperands()) {
    unsigned position = returned.getOperandNumber();
    if (position >= entry->getNumResults())
      break;
    DTensorPort port = portOf("result" + llvm::utostr(position), position, returned.get().getType(),
                              entry->getResultAttr(position, annotation::argGlobalShape));
    if (signature.isPerDevice()) {
      Layout declared = verifiedLayout(entry->getResultAttr(position, annotation::argLayout));
      port.layout = declared.isEmpty() ? traceLayout(returned.get(), ofArgument) : declared;
    }
    signature.results.push_back(std::move(port));
  }
  return signature;
}

Signature toSignature(DTensorSignature own) {
  Signature signature{.entry = own.entry,
                      .takesDeviceId = own.takesDeviceId,
                      .isPerDevice = own.isPerDevice(),
                      .hasReplicas = own.isReplicatedForTpu,
                      .missing =
                          conventions::whatIsMissing(own.entry->getParentOfType<ModuleOp>()).str()};
  if (own.isPartitionedByXla)
    signature.unchecked =
        "the sharding is left to XLA (use_xla_spmd or tf.XlaSharding), whose partitioning is "
        "not in this program, so it ran as one device; audit XLA's own dumps of it";
  auto placed = [](DTensorPort &port) -> const Port & {
    port.placement = toPlacement(port.layout);
    port.finalPlacement = toPlacement(port.finalLayout);
    return port;
  };
  llvm::append_range(signature.arguments, llvm::map_range(own.arguments, placed));
  llvm::append_range(signature.results, llvm::map_range(own.results, placed));
  llvm::append_range(signature.meshes, llvm::map_range(own.meshes, toDeviceMesh));
  signature.details = std::move(own);
  return signature;
}

const DTensorSignature &dtensorSignatureOf(const Signature &signature) {
  const auto *own = std::any_cast<DTensorSignature>(&signature.details);
  assert(own && "the program is of another front end");
  return *own;
}

} // namespace shardcheck
