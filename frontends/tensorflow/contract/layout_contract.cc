#include "frontends/tensorflow/contract/layout_contract.h"

#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"
#include "support/source.h"

using namespace mlir;

namespace shardcheck {
namespace {

/// The meshes that an argument is said to be on, besides its layout's: its own attribute's, and
/// those of the clusters that use it.
SmallVector<Mesh> meshesOfArgument(func::FuncOp entry, unsigned position) {
  SmallVector<Mesh> meshes{verifiedMesh(entry.getArgAttr(position, annotation::argMesh))};
  for (Operation *user : entry.getArgument(position).getUsers())
    if (auto cluster = user->getParentOfType<tf_device::ClusterOp>())
      meshes.push_back(verifiedMesh(cluster->getDiscardableAttr(annotation::mesh)));
  llvm::erase_if(meshes, std::mem_fn(&Mesh::isEmpty));
  return meshes;
}

std::vector<Mesh> meshesNamedIn(const DTensorSignature &program) {
  std::vector<Mesh> meshes = program.meshes;
  auto add = [&](Mesh mesh) {
    if (!mesh.isEmpty() && !llvm::is_contained(meshes, mesh))
      meshes.push_back(mesh);
  };
  auto addMesh = [&](Attribute attr) { add(verifiedMesh(attr)); };
  func::FuncOp entry = program.entry;
  for (const DTensorPort &port : program.arguments) {
    add(port.layout.mesh());
    addMesh(entry.getArgAttr(port.position, annotation::argMesh));
  }
  for (const DTensorPort &port : program.results)
    add(verifiedLayout(entry.getResultAttr(port.position, annotation::defaultLayout)).mesh());
  entry->getParentOp()->walk([&](Operation *op) {
    add(layoutNamedBy(op).mesh());
    for (Value result : op->getResults())
      add(recordedLayout(result).mesh());
    addMesh(op->getDiscardableAttr(annotation::mesh));
    addMesh(op->getDiscardableAttr(annotation::defaultMesh));
    if (TfOp(op).is("tf.CopyToMesh"))
      addMesh(TfOp(op).attr("mesh"));
  });
  return meshes;
}

void collectAssignments(Value handle, SmallVectorImpl<Operation *> &assignments) {
  for (TfOp user : handle.getUsers())
    if (user.is("tf.AssignVariableOp"))
      assignments.push_back(user);
    else if (user.is("tf.DTensorLayout"))
      collectAssignments(user->getResult(0), assignments);
}

/// A variable that comes without a layout takes that of the value that it is given.
LayoutPromise promiseOfAssignment(Value handle, PromiseTracer &tracer) {
  SmallVector<Operation *> assignments;
  collectAssignments(handle, assignments);
  return assignments.size() == 1 ? tracer.promiseOf(assignments.front()->getOperand(1))
                                 : LayoutPromise();
}

/// What a per-device program says of a variable's last value. The run time believes the inferred
/// layouts, even against the argument's own.
SmallVector<Layout> finalLayoutsOf(func::FuncOp entry, const DTensorPort &variable,
                                   ArrayRef<Operation *> inferring) {
  SmallVector<Layout> layouts{variable.finalLayout};
  for (Operation *op : inferring) {
    auto indices = op->getAttrOfType<DenseIntElementsAttr>(annotation::inferredResourceIndices);
    auto inferred = op->getAttrOfType<ArrayAttr>(annotation::inferredResourceLayouts);
    if (indices && inferred)
      for (auto [index, layout] : llvm::zip(indices.getValues<APInt>(), inferred))
        if (index == variable.position)
          layouts.push_back(verifiedLayout(layout));
  }
  Value handle = entry.getArgument(variable.position);
  SmallVector<Operation *> assignments;
  collectAssignments(handle, assignments);
  if (assignments.size() == 1)
    layouts.push_back(recordedLayout(assignments.front()->getOperand(1)));
  llvm::erase_if(layouts, std::mem_fn(&Layout::isEmpty));
  return layouts;
}

/// Whether the value of some op is in the promised layout.
bool passesThrough(const DTensorSignature &subject, const LayoutPromise &promise) {
  auto keeps = [&](Value value) {
    Layout layout = recordedLayout(value);
    return !layout.isEmpty() && layout.rank() == promise.layout.rank() && promise.isKeptBy(layout);
  };
  return subject.entry->getParentOp()
      ->walk([&](Operation *op) {
        return llvm::any_of(op->getResults(), keeps) ? WalkResult::interrupt()
                                                     : WalkResult::advance();
      })
      .wasInterrupted();
}

/// In short, unless only the whole string tells it from the other.
std::string meshText(Mesh mesh, Mesh other) {
  return "the mesh " + (mesh.describe() == other.describe() ? mesh.str() : mesh.describe());
}

std::string layoutText(const Layout &layout, const Layout &other) {
  if (layout.isEmpty())
    return "whole on every device";
  std::string specs = "(" + layout.describe() + ")";
  return other.isEmpty() || isSameMesh(layout.mesh(), other.mesh())
             ? specs
             : specs + " on " + meshText(layout.mesh(), other.mesh());
}

/// `verb` says when the value has the layout: `arrives`, `ends`.
ContractBreach breachOf(const DTensorPort &port, StringRef verb, const LayoutPromise &promise,
                        const Layout &actual) {
  ContractBreach breach{.op = promise.op,
                        .source = promise.source,
                        .output = port.name,
                        .expected = layoutText(promise.layout, actual),
                        .actual = layoutText(actual, promise.layout)};
  if (!promise.op.empty())
    breach.opDetail = "asks for (" + promise.layout.describe() + ")";
  breach.message = llvm::formatv("{0} must {1} {2}, but the per-device program has it {3}",
                                 port.name, verb, breach.expected, breach.actual);
  return breach;
}

/// A program that returns nothing and splits nothing reads the same before and after expansion.
bool isChangedByExpansion(const DTensorSignature &program) {
  auto isSplit = [](const DTensorPort &port) {
    return port.shape && llvm::any_of(llvm::enumerate(*port.shape), [&](auto axis) {
             return axis.value() > 0 && effectiveSpec(port.layout, axis.index()).isSharded();
           });
  };
  func::FuncOp entry = program.entry;
  return !program.results.empty() || llvm::any_of(program.arguments, isSplit) ||
         entry
             .walk([](Operation *op) {
               return layoutNamedBy(op).isEmpty() ? WalkResult::advance() : WalkResult::interrupt();
             })
             .wasInterrupted();
}

} // namespace

LayoutContract::LayoutContract(const DTensorSignature &program)
    : meshes(meshesNamedIn(program)), source(sourceOf(program.entry->getLoc())) {
  func::FuncOp entry = program.entry;
  PromiseTracer tracer(entry);
  for (const DTensorPort &port : program.arguments) {
    BlockArgument value = entry.getArgument(port.position);
    LayoutPromise declared{.layout = tracer.declaredLayout(value),
                           .source = sourceOf(value.getLoc())};
    Argument &argument = arguments.emplace_back(declared, declared);
    if (program.isPerDevice())
      argument.final.layout = port.finalLayout;
    else if (port.isVariable && declared.layout.isEmpty())
      argument.final = promiseOfAssignment(value, tracer);
  }
  Operation &terminator = entry.front().back();
  for (const DTensorPort &port : program.results) {
    Layout asked =
        program.isPerDevice()
            ? port.layout
            : verifiedLayout(entry.getResultAttr(port.position, annotation::defaultLayout));
    Value returned = terminator.getOperand(port.position);
    if (!asked.isEmpty() || program.isPerDevice())
      results.push_back({.layout = asked, .source = sourceOf(terminator.getLoc())});
    else
      results.push_back(tracer.promiseOf(returned));
  }
}

std::optional<ContractBreach> LayoutContract::breachBy(const Signature &other,
                                                       bool mustBePerDevice) const {
  const DTensorSignature &subject = dtensorSignatureOf(other);
  std::optional<ContractBreach> breach;
  // Ports that cannot be paired are a fault of another kind.
  if (subject.isPerDevice() && subject.arguments.size() == arguments.size() &&
      subject.results.size() == results.size()) {
    breach = breachAtArguments(subject);
    if (!breach)
      breach = breachAtResults(subject);
  }
  return breach ? breach : breachOfMeshes(subject, mustBePerDevice);
}

std::optional<ContractBreach>
LayoutContract::breachAtArguments(const DTensorSignature &subject) const {
  func::FuncOp entry = subject.entry;
  SmallVector<Operation *> inferring;
  entry.walk([&](Operation *op) {
    if (op->getDiscardableAttr(annotation::inferredResourceIndices))
      inferring.push_back(op);
  });
  for (auto [promised, port] : llvm::zip(arguments, subject.arguments)) {
    if (!promised.initial.isKeptBy(port.layout))
      return breachOf(port, "arrive", promised.initial, port.layout);
    // A mesh that the first program names itself is not the compiler's doing.
    for (Mesh mesh : meshesOfArgument(entry, port.position))
      if (!promised.initial.layout.isEmpty() &&
          llvm::none_of(meshes, std::bind_front(isSameMesh, mesh)))
        return breachOf(port, "be used", promised.initial, promised.initial.layout.withMesh(mesh));
    if (!port.isVariable)
      continue;
    for (const Layout &last : finalLayoutsOf(entry, port, inferring))
      if (!promised.final.isKeptBy(last) && !promised.final.isIndirect)
        return breachOf(port, "end", promised.final, last);
  }
  return std::nullopt;
}

std::optional<ContractBreach>
LayoutContract::breachAtResults(const DTensorSignature &subject) const {
  for (auto [promise, port] : llvm::zip(results, subject.results))
    if (!promise.isKeptBy(port.layout) && !(promise.isIndirect && passesThrough(subject, promise)))
      return breachOf(port, "be", promise, port.layout);
  return std::nullopt;
}

std::optional<ContractBreach> LayoutContract::breachOfMeshes(const DTensorSignature &subject,
                                                             bool mustBePerDevice) const {
  // Without a mesh there is nothing to shard for, and XLA partitions its meshes by itself.
  if (llvm::all_of(meshes, std::mem_fn(&Mesh::usesXlaSpmd)))
    return std::nullopt;
  ContractBreach breach{.source = source};
  if (subject.isPerDevice()) {
    // A compiler may add a mesh for the host.
    if (std::ranges::find_first_of(subject.meshes, meshes, isSameMesh) != subject.meshes.end())
      return std::nullopt;
    breach.expected = meshText(meshes.front(), subject.meshes.front());
    breach.actual = meshText(subject.meshes.front(), meshes.front());
    breach.message = "the program is for " + breach.expected +
                     ", but the per-device program runs on " + breach.actual;
    return breach;
  }
  bool losesShards = llvm::any_of(llvm::zip(arguments, subject.arguments), [](auto pair) {
    return !std::get<0>(pair).initial.isKeptBy(std::get<1>(pair).layout);
  });
  if (!mustBePerDevice || !(losesShards || isChangedByExpansion(subject)))
    return std::nullopt;
  breach.expected = "a per-device program";
  breach.actual = "a global program";
  breach.message = "the compiler's output is still a global program: it is not expanded for the "
                   "devices of the mesh " +
                   meshes.front().describe();
  return breach;
}

} // namespace shardcheck
