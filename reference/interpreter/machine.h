#pragma once

#include "reference/interpreter/interpreter.h"
#include "reference/interpreter/plan.h"
#include "reference/interpreter/replica_memo.h"
#include "reference/interpreter/variables.h"
#include "reference/mesh/scheduler.h"

#include <random>

namespace shardcheck {

class Exchanges;
class Mailboxes;

/// A value whose dtype or shape is not the declared one.
class TypeFault : public Fault {
public:
  using Fault::Fault;
};

/// One simulated device.
struct Device {
  /// Empty for the one device of a global program.
  DeviceMesh mesh;
  int64_t position = 0;
  /// The position among the devices of all meshes.
  int64_t index = 0;
  Variables variables;
  int64_t loopSteps = 0;
  Tensors results;
};

struct Frame;
/// Each stays in its place when more are added.
using Frames = std::vector<std::unique_ptr<Frame>>;

/// The values of one call of a function. A null one belongs to another mesh, or has been freed.
struct Frame {
  std::vector<Tensor> slots;
  /// The values of each replica, where ops are marked to run once per replica.
  Frames replicas;

  Tensor &operator[](Slot slot) { return slots[slot]; }
};

/// Everything that one run shares.
struct Machine {
  const RunOptions &options;
  const DialectSemantics &dialect;
  const Signature &signature;
  const Limits &limits;
  Exchanges &exchanges;
  Mailboxes &mailboxes;
  std::vector<Device> devices;
  std::minstd_rand random;
  /// The op that is running, for the report of a fault.
  Site at;
  double bytesMoved = 0;
  int64_t work = 0;
  /// The large values that each op has given lately.
  std::map<mlir::Operation *, std::vector<Tensor::Weak>> recentValues;
  /// Absent where it would cost more than it saves.
  std::optional<ReplicaMemo> memo;
  Scheduler scheduler;

  /// Replaces a value by an equal one that the running op has given on another device, if that
  /// still lives. So replicas take memory once.
  void shareWithReplicas(Tensor &value);

  /// The rank of a new fiber under this run's schedule.
  uint64_t rankFor(StepEffects effects, uint64_t positionInText);
};

/// Where a body runs.
struct Context {
  Machine &machine;
  Device &device;
  Frame *frame = nullptr;
  /// Tells apart the calls that lead to a body; equal on all who run it together.
  llvm::hash_code callPath = 0;
  int64_t callDepth = 0;
  /// This one's id among those that collectives join: a mesh's devices, or a computation's
  /// replicas.
  int64_t peer = 0;
  int64_t numPeers = 1;
  bool inReplica = false;
  /// Inside a cluster of the device's mesh, where every value must exist.
  bool onOwnMesh = false;

  /// Makes a step the one that faults are reported at.
  void enter(const Step &step) const {
    machine.at = {step.op, step.semantics, device.mesh, device.position};
  }
};

/// Runs a body on `values`, and leaves what it yields there.
Task runBody(const Body &body, Context context, Tensors &values);
/// Runs one step in the context's frame.
Task runStep(const Step &step, Context context);
/// Runs the steps of a body that has a graph, in an order that the schedule picks.
Task runGraph(const Body &body, Context context);

/// Takes a step's operands in `values`, and leaves its results there.
Task runCollective(const Step &step, Context context, Tensors &values);

/// Rounds a value as the run's precision asks.
void roundFor(const RunOptions &options, Tensor &value);

} // namespace shardcheck
