#include "reference/interpreter/interpreter.h"

#include "reference/interpreter/deadlock.h"
#include "reference/interpreter/obstacles.h"
#include "reference/interpreter/value_store.h"
#include "reference/mesh/exchanges.h"
#include "reference/mesh/mailboxes.h"
#include "reference/tensor/tensor_text.h"
#include "support/error.h"
#include "support/source.h"

namespace shardcheck {
namespace {

class InputFault : public Fault {
public:
  using Fault::Fault;
};

void addDevices(const Signature &signature, Machine &machine) {
  for (DeviceMesh mesh : signature.meshes.empty() ? std::vector{DeviceMesh()} : signature.meshes)
    for (int64_t position = 0; position < mesh.numDevices(); ++position)
      machine.devices.push_back({mesh, position, std::ssize(machine.devices)});
}

/// Null for an argument that may go without a value: a variable, or one that is never used.
ShardedValue inputOf(const Signature &signature, const Port &port, const NamedTensors &inputs,
                     const RunOptions &options) {
  auto given = inputs.find(port.name);
  if (given == inputs.end()) {
    if (port.isVariable || !signature.uses(port))
      return {};
    throw InputFault("there is no value for " + port.name + ", which is " + port.typeText());
  }
  const Tensor &value = given->second;
  if (!port.admits(value.shape()) || port.dtype.value_or(value.dtype()) != value.dtype())
    throw InputFault(port.name + " must be " + port.typeText() + ", but is " +
                     signature.spellType(value.dtype(), value.shape()));
  try {
    Placement placement = signature.isPerDevice ? port.placement : Placement();
    if (options.store)
      return options.store->split(value, placement);
    return ShardedValue::split(options.precision == Precision::Precise ? value.inPrecise() : value,
                               placement);
  } catch (const Fault &fault) {
    throw InputFault(port.name + ": " + fault.what());
  }
}

/// Leaves each device's arguments where its results will be.
void distribute(const Signature &signature, const NamedTensors &inputs, Machine &machine) {
  mlir::func::FuncOp entry = signature.entry;
  for (Device &device : machine.devices) {
    device.variables.reserve(entry.getNumArguments());
    if (signature.takesDeviceId)
      device.results.push_back(
          Tensor::integer(DType::I32, device.mesh.firstId() + device.position)
              .reshaped(mlir::cast<mlir::ShapedType>(entry.getArgument(0).getType()).getShape()));
  }
  for (const Port &port : signature.arguments) {
    ShardedValue input = inputOf(signature, port, inputs, machine.options);
    for (Device &device : machine.devices) {
      Tensor shard;
      if (!input.shards.empty() &&
          (input.placement.isEmpty() || input.placement.mesh() == device.mesh))
        shard = input.shards[input.placement.isEmpty() ? 0 : device.position];
      if (port.isVariable)
        device.variables.set(port.position,
                             std::exchange(shard, Variables::handleOf(port.position)));
      device.results.push_back(std::move(shard));
    }
  }
}

/// A value from the devices of its placement's mesh, or else of the first mesh that has it.
ShardedValue collect(const Machine &machine, Placement recorded,
                     llvm::function_ref<Tensor(const Device &)> valueOn) {
  if (!machine.signature.isPerDevice)
    recorded = {};
  const Device *holder = &machine.devices.front();
  for (const Device &device : llvm::reverse(machine.devices))
    if (device.position == 0 &&
        (recorded.isEmpty() ? static_cast<bool>(valueOn(device)) : device.mesh == recorded.mesh()))
      holder = &device;
  ShardedValue value;
  for (const Device &device :
       llvm::ArrayRef(machine.devices).slice(holder->index, holder->mesh.numDevices()))
    value.shards.push_back(valueOn(device));
  if (holder->mesh == recorded.mesh())
    value.placement = recorded;
  else if (!holder->mesh.isEmpty())
    value.placement = Placement::replicated(holder->mesh, value.shards.front().rank());
  value.settle();
  if (value.placement.numTerms() > 1)
    for (Tensor &sum : value.shards)
      roundFor(machine.options, sum);
  return value;
}

std::vector<Output> collectOutputs(const Signature &signature, const Machine &machine) {
  std::vector<Output> outputs;
  outputs.reserve(signature.results.size());
  for (const Port &port : signature.results)
    outputs.push_back(
        {port.name, false, collect(machine, port.placement, [&](const Device &device) {
           const Tensor &result = device.results[port.position];
           return result && port.isVariable
                      ? device.variables.get(device.variables.numberOf(result))
                      : result;
         })});
  for (const Port &port : signature.arguments)
    if (port.isVariable)
      outputs.push_back(
          {port.name, true, collect(machine, port.finalPlacement, [&](const Device &device) {
             return device.variables.get(port.position);
           })});
  return outputs;
}

constexpr int64_t mostMemoBytes = int64_t{1} << 28;

/// Each device of a precise run settles its own close calls.
bool gainsFromMemo(const Machine &machine, const MemoryUse &memory) {
  constexpr double leastBytes = 1 << 17;
  return !machine.options.store && machine.devices.size() > 1 && memory.values >= leastBytes &&
         machine.options.precision != Precision::Precise &&
         llvm::all_of(machine.options.observers, std::mem_fn(&Observer::treatsReplicasAlike));
}

/// Runs `work`, and gives what it throws as a value.
std::optional<RunFailure> failureOf(const Machine &machine, llvm::function_ref<void()> work) {
  using enum RunFailure::Kind;
  try {
    work();
    return std::nullopt;
  } catch (const InputFault &fault) {
    return RunFailure{Input, fault.what()};
  } catch (const TypeFault &fault) {
    return RunFailure{Shape, fault.what(), machine.at};
  } catch (const shardcheck::Unsupported &fault) {
    return RunFailure{Unsupported, fault.what(), machine.at};
  } catch (const Refused &fault) {
    return RunFailure{Limit, fault.what(), machine.at};
  } catch (const Fault &fault) {
    return RunFailure{Runtime, fault.what(), machine.at};
  } catch (const std::bad_alloc &) {
    return RunFailure{Limit, "the machine has no memory left", machine.at};
  }
}

} // namespace

std::string RunFailure::str() const {
  if (!site.op || kind == Kind::Deadlock)
    return message;
  std::string place = sourceOf(site.op->getLoc());
  std::string device = site.mesh.isEmpty() ? "" : " on " + site.mesh.describeDevice(site.device);
  return (place.empty() ? "" : place + ": ") + opName + device + ": " + message;
}

Program::Program(Signature signature, std::unique_ptr<Plan> plan)
    : theSignature(std::move(signature)), plan(std::move(plan)),
      theObstacle(findObstacle(theSignature, *this->plan, theMemoryUse)) {}
Program::Program(Program &&) noexcept = default;
Program &Program::operator=(Program &&) noexcept = default;
Program::~Program() = default;

llvm::Expected<Program> Program::load(mlir::ModuleOp module, const DialectSemantics &dialect) {
  llvm::Expected<Signature> signature = dialect.readSignature(module);
  if (!signature)
    return signature.takeError();
  auto plan = makePlan(*signature, dialect);
  if (!plan)
    return plan.takeError();
  return Program(std::move(*signature), std::move(*plan));
}

mlir::ModuleOp Program::module() const {
  return theSignature.entry->getParentOfType<mlir::ModuleOp>();
}
const DialectSemantics &Program::dialect() const { return plan->dialect; }
bool Program::hasRandomOps() const { return plan->hasRandomOps; }
bool Program::hasNarrowFloats() const { return plan->hasNarrowFloats; }

RunResult Program::run(const NamedTensors &inputs, const RunOptions &options) const {
  if (!options.store)
    return runOnce(inputs, options);
  // Most passes change no value. A watcher or a file must not see a run that is given up.
  if (!options.store->isEmpty() && !options.watcher && !plan->hasOuterEffects) {
    try {
      options.store->beginRun(/*onlyRecalls=*/true);
      return runOnce(inputs, options);
    } catch (const ValueStore::NewValue &) { // NOLINT(bugprone-empty-catch)
    }
  }
  options.store->beginRun(/*onlyRecalls=*/false);
  return runOnce(inputs, options);
}

RunResult Program::runOnce(const NamedTensors &inputs, const RunOptions &options) const {
  RunResult result{.failure = theObstacle};
  if (result.failure)
    return result;
  int64_t effortBefore = effortOfKernels;
  Exchanges exchanges;
  Mailboxes mailboxes;
  auto seed = static_cast<uint32_t>(options.schedule * 0x9E3779B97F4A7C15 >> 33);
  const Limits &bounds = options.limits ? *options.limits : limits();
  TensorSizeCap cap(bounds.tensorBytes);
  Machine machine{options,   dialect(), theSignature,   bounds,
                  exchanges, mailboxes, /*devices=*/{}, std::minstd_rand(seed)};
  result.failure = failureOf(machine, [&] {
    addDevices(theSignature, machine);
    distribute(theSignature, inputs, machine);
    if (gainsFromMemo(machine, theMemoryUse))
      machine.memo.emplace(std::min(mostMemoBytes, bounds.memoryBytes.value / 16) / sizeof(double));
    for (Device &device : machine.devices) {
      Context context{machine, device};
      context.peer = device.position;
      context.numPeers = device.mesh.numDevices();
      machine.scheduler.spawn(runBody(*plan->entry, context, device.results),
                              machine.rankFor({}, device.index));
    }
    machine.scheduler.run();
    if (machine.scheduler.unfinished().empty())
      result.outputs = collectOutputs(theSignature, machine);
    if (options.store) {
      std::vector<Tensor *> shards;
      for (Output &output : result.outputs)
        llvm::append_range(shards, llvm::make_pointer_range(output.value.shards));
      options.store->endRun(shards);
    }
  });
  if (!result.failure && !machine.scheduler.unfinished().empty())
    result.failure = describeDeadlock(machine);
  if (result.failure && result.failure->site.op)
    result.failure->opName = dialect().nameOf(result.failure->site.op);
  result.bytesMoved = machine.bytesMoved;
  result.work = machine.work;
  result.effort = static_cast<double>(effortOfKernels - effortBefore);
  for (const Device &device : machine.devices)
    result.loopSteps = std::max(result.loopSteps, device.loopSteps);
  return result;
}

} // namespace shardcheck
