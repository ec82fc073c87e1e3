#pragma once

#include "conformance/check/trial.h"

#include <deque>

namespace shardcheck {

/// Every value that a run computed, and what from.
class Trace final : private Observer {
public:
  struct Event;

  /// A result of an op, or what it wrote to a variable, on each device of its mesh.
  struct Value {
    const Event *event = nullptr;
    /// The placement is empty where the program records none, as on a partial sum.
    ShardedValue held;
    /// Where a global program asks for the value to lie, once it is partitioned.
    Placement requested;
  };

  /// One run of one op, on all devices that got there.
  struct Event {
    mlir::Operation *op;
    const OpSemantics *semantics;
    DeviceMesh mesh;
    size_t order = 0;
    /// The values that it took, but for arguments.
    llvm::SmallVector<const Value *, 2> sources;
    /// Its first operand that is no handle, on the first device.
    Tensor firstOperand;
    std::deque<Value> values;
    /// The variable that it read last, if any.
    std::optional<int64_t> variableRead;
    bool dependsOnArguments = false;
  };

  Trace(const Program &program, const Trial &trial, uint64_t schedule);

  const Program &program;
  std::deque<Event> events;
  TrialRun run;

  /// The value that an output came from; null for an argument that is handed through.
  const Value *sourceOf(const std::string &output) const;

private:
  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override;
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override;
  void onRead(const Site &site, int64_t variable, Tensor &value) override;
  void onWrite(const Site &site, int64_t variable, Tensor &value) override;

  Event &eventAt(const Site &site);
  void addSource(Event &event, const Tensor &tensor);
  void addValue(const Site &site, size_t position, const Placement &layout, Tensor &tensor);

  /// By op and device: how often the op has started there, and how many values it has given.
  struct Progress {
    size_t runs = 0;
    size_t values = 0;
  };
  llvm::DenseMap<std::pair<mlir::Operation *, int64_t>, Progress> progress;
  llvm::DenseMap<mlir::Operation *, std::vector<Event *>> eventsOf;
  /// Each value gets elements of its own, so that their address tells where it came from.
  llvm::DenseMap<const void *, const Value *> valueAt;
  llvm::DenseMap<mlir::Value, Placement> placements;
  std::vector<Tensor> kept;
  Precision precision;
};

} // namespace shardcheck
