#include "reference/interpreter/interpreter.h"

#include "reference/interpreter/obstacles.h"
#include "reference/mesh/exchanges.h"
#include "reference/mesh/mailboxes.h"
#include "reference/tensor/tensor_text.h"
#include "support/error.h"
#include "support/source.h"

#include "llvm/ADT/MapVector.h"

namespace shardcheck {
namespace {

class InputFault : public Fault {
public:
  using Fault::Fault;
};

void addDevices(const Signature &signature, Machine &machine) {
  for (Mesh mesh : signature.isPerDevice() ? signature.meshes : std::vector{Mesh()}) {
    int64_t count = simulatedDevices(mesh);
    for (int64_t position = 0; position < count; ++position)
      machine.devices.push_back({mesh, position, std::ssize(machine.devices)});
  }
}

/// Null for an argument that may go without a value: a variable, or one that is never used.
ShardedValue inputOf(const Signature &signature, const Port &port, const NamedTensors &inputs,
                     const RunOptions &options) {
  auto given = inputs.find(port.name);
  if (given == inputs.end()) {
    mlir::func::FuncOp entry = signature.entry;
    if (port.isVariable || entry.getArgument(port.position).use_empty())
      return {};
    throw InputFault("there is no value for " + port.name + ", which is " + port.typeText());
  }
  const Tensor &value = given->second;
  if (!port.admits(value.shape()) || port.dtype.value_or(value.dtype()) != value.dtype())
    throw InputFault(port.name + " must be " + port.typeText() + ", but is " + typeText(value));
  try {
    return ShardedValue::split(options.precision == Precision::Precise ? value.inPrecise() : value,
                               signature.isPerDevice() ? port.layout : Layout());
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
          Tensor::integer(DType::I32, device.position)
              .reshaped(mlir::cast<mlir::ShapedType>(entry.getArgument(0).getType()).getShape()));
  }
  for (const Port &port : signature.arguments) {
    ShardedValue input = inputOf(signature, port, inputs, machine.options);
    for (Device &device : machine.devices) {
      Tensor shard;
      if (!input.shards.empty() && (input.layout.isEmpty() || input.layout.mesh() == device.mesh))
        shard = input.shards[input.layout.isEmpty() ? 0 : device.position];
      if (port.isVariable)
        device.variables.set(port.position,
                             std::exchange(shard, Variables::handleOf(port.position)));
      device.results.push_back(std::move(shard));
    }
  }
}

/// A value from the devices of its layout's mesh, or else of the first mesh that has it.
ShardedValue collect(const Machine &machine, const Layout &recorded,
                     llvm::function_ref<Tensor(const Device &)> valueOn) {
  const Device *holder = &machine.devices.front();
  for (const Device &device : llvm::reverse(machine.devices))
    if (device.position == 0 &&
        (recorded.isEmpty() ? static_cast<bool>(valueOn(device)) : device.mesh == recorded.mesh()))
      holder = &device;
  ShardedValue value;
  for (const Device &device :
       llvm::ArrayRef(machine.devices).slice(holder->index, simulatedDevices(holder->mesh)))
    value.shards.push_back(valueOn(device));
  if (holder->mesh == recorded.mesh())
    value.layout = recorded;
  else if (!holder->mesh.isEmpty())
    value.layout = Layout::replicated(holder->mesh, value.shards.front().rank());
  return value;
}

std::vector<Output> collectOutputs(const Signature &signature, const Machine &machine) {
  std::vector<Output> outputs;
  outputs.reserve(signature.results.size());
  for (const Port &port : signature.results)
    outputs.push_back({port.name, false, collect(machine, port.layout, [&](const Device &device) {
                         const Tensor &result = device.results[port.position];
                         return result && port.isVariable
                                    ? device.variables.get(device.variables.numberOf(result))
                                    : result;
                       })});
  for (const Port &port : signature.arguments)
    if (port.isVariable)
      outputs.push_back(
          {port.name, true, collect(machine, port.finalLayout, [&](const Device &device) {
             return device.variables.get(port.position);
           })});
  return outputs;
}

RunFailure deadlockOf(const Machine &machine) {
  std::vector<const Wait *> waits;
  llvm::DenseSet<const Device *> blocked;
  for (const Scheduler::Fiber &fiber : machine.scheduler.unfinished())
    if (fiber.wait) {
      waits.push_back(fiber.wait);
      blocked.insert(fiber.wait->device);
    }
  assert(!waits.empty() && "a fiber waits for its children only while one of them is blocked");
  std::ranges::sort(waits, {}, [](const Wait *wait) { return wait->device->index; });
  auto nameOf = [](const Device &device) {
    return device.mesh.isEmpty() ? "the program" : describeDevice(device.mesh, device.position);
  };

  // Devices that wait at one op for the same thing share a line.
  std::vector<std::pair<std::string, std::vector<std::string>>> lines;
  llvm::StringMap<size_t> lineOf;
  for (const Wait *wait : waits) {
    std::string place = sourceOf(wait->op->getLoc());
    std::string what =
        (TfOp(wait->op).name() + (place.empty() ? "" : " at " + place) + " " + wait->reason())
            .str();
    auto [entry, isNew] = lineOf.try_emplace(what, lines.size());
    if (isNew)
      lines.push_back({what, {}});
    lines[entry->second].second.push_back(nameOf(*wait->device));
  }
  constexpr size_t shown = 12;
  std::string text = "no device can go on";
  for (const auto &[what, who] : llvm::ArrayRef(lines).take_front(shown))
    text += "\n" + describeSeveral(who) + (who.size() == 1 ? " waits in " : " wait in ") + what;
  if (lines.size() > shown)
    text += "\nand so do the devices of " + llvm::utostr(lines.size() - shown) + " more groups";
  std::vector<std::string> ended;
  for (const Device &device : machine.devices)
    if (!blocked.contains(&device))
      ended.push_back(nameOf(device));
  if (!ended.empty())
    text += "\n" + describeSeveral(ended) + (ended.size() == 1 ? " has" : " have") + " ended";
  const Wait &first = *waits.front();
  return {RunFailure::Kind::Deadlock,
          text,
          {first.op, nullptr, first.device->mesh, first.device->position}};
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

Rounding Site::rounding() const {
  if (kernel)
    return kernel->rounding;
  bool reduces = op.info() && op.info()->effect == Effect::Collective &&
                 (op.name().contains("Reduce") || op.name().contains("Sum"));
  if (!reduces)
    return Rounding::Exact;
  bool multiplies = op.stringAttr("reduce_op") == "Mul" || op.stringAttr("merge_op") == "Mul";
  return multiplies ? Rounding::Product : Rounding::Accumulation;
}

std::string RunFailure::str() const {
  if (!site.op || kind == Kind::Deadlock)
    return message;
  std::string place = sourceOf(site.op->getLoc());
  std::string device = site.mesh.isEmpty() ? "" : " on " + describeDevice(site.mesh, site.device);
  return (place.empty() ? "" : place + ": ") + site.op.name().str() + device + ": " + message;
}

Program::Program(Signature signature, std::unique_ptr<Plan> plan)
    : theSignature(std::move(signature)), plan(std::move(plan)),
      theObstacle(findObstacle(theSignature, *this->plan, theMemoryUse)) {}
Program::Program(Program &&) noexcept = default;
Program &Program::operator=(Program &&) noexcept = default;
Program::~Program() = default;

llvm::Expected<Program> Program::load(mlir::ModuleOp module) {
  llvm::Expected<Signature> signature = readSignature(module);
  if (!signature)
    return signature.takeError();
  auto plan = makePlan(signature->entry, signature->isPerDevice());
  if (!plan)
    return plan.takeError();
  return Program(std::move(*signature), std::move(*plan));
}

mlir::ModuleOp Program::module() const {
  return theSignature.entry->getParentOfType<mlir::ModuleOp>();
}
bool Program::hasRandomOps() const { return plan->hasRandomOps; }
bool Program::hasNarrowFloats() const { return plan->hasNarrowFloats; }

RunResult Program::run(const NamedTensors &inputs, const RunOptions &options) const {
  RunResult result{.failure = theObstacle};
  if (result.failure)
    return result;
  Exchanges exchanges;
  Mailboxes mailboxes;
  auto seed = static_cast<uint32_t>(options.schedule * 0x9E3779B97F4A7C15 >> 33);
  Machine machine{options, exchanges, mailboxes, /*devices=*/{}, std::minstd_rand(seed)};
  result.failure = failureOf(machine, [&] {
    addDevices(theSignature, machine);
    distribute(theSignature, inputs, machine);
    for (Device &device : machine.devices) {
      Context context{machine, device};
      context.peer = device.position;
      context.numPeers = simulatedDevices(device.mesh);
      machine.scheduler.spawn(runBody(*plan->entry, context, device.results),
                              machine.rankFor({}, device.index));
    }
    machine.scheduler.run();
    if (machine.scheduler.unfinished().empty())
      result.outputs = collectOutputs(theSignature, machine);
  });
  if (!result.failure && !machine.scheduler.unfinished().empty())
    result.failure = deadlockOf(machine);
  result.bytesMoved = machine.bytesMoved;
  result.work = machine.work;
  for (const Device &device : machine.devices)
    result.loopSteps = std::max(result.loopSteps, device.loopSteps);
  return result;
}

bool canInterpret(const OpInfo &op) { return actionOf(op) || op.name == "tf.Yield"; }

} // namespace shardcheck
