#pragma once

#include "frontends/tensorflow/contract/layout_offers.h"

namespace shardcheck {

/// The layout that an argument, a result or a variable must have. It outlives its module.
struct LayoutPromise {
  /// Empty if nothing is promised. An axis that is `any` may have any spec.
  Layout layout;
  /// Mesh dimensions that may split an axis which the layout leaves unsharded.
  Specs tolerated;
  /// The op that asks for the layout, if one does, and the place where it is asked for.
  std::string op;
  std::string source;
  /// Elementwise ops lie between that op and the value. A compiler may gather for them.
  bool isIndirect = false;

  /// Whether each device holds what the promise says. The empty layout is whole on every device.
  bool isKeptBy(const Layout &actual) const;
};

/// A mesh dimension of size 1 splits nothing, and neither does a spec that is left out.
Spec effectiveSpec(const Layout &layout, int64_t axis);
/// Whether two meshes have the same devices at the same places, however they are spelled.
bool isSameMesh(Mesh first, Mesh second);

/// Follows values of a global program back to the relayouts and pins that decide their layouts.
class PromiseTracer {
public:
  explicit PromiseTracer(mlir::func::FuncOp entry) : entry(entry) {}

  /// What an argument declares, by its attribute or else by a pin.
  Layout declaredLayout(mlir::BlockArgument argument) const;
  LayoutPromise promiseOf(mlir::Value value);

private:
  /// The ops whose bodies a trace has entered, innermost last.
  using Callers = llvm::ArrayRef<mlir::Operation *>;

  LayoutPromise trace(mlir::Value value, Callers callers);
  LayoutPromise traceArgument(mlir::BlockArgument argument, Callers callers);
  LayoutPromise traceRelayout(TfOp op, Callers callers);
  LayoutPromise traceBodies(mlir::OpResult result, Callers callers);
  LayoutPromise traceElementwise(TfOp op, Callers callers);

  mlir::func::FuncOp entry;
  mlir::SymbolTableCollection symbols;
  std::optional<LayoutOffers> offers;
  int stepsLeft = 0;
};

} // namespace shardcheck
