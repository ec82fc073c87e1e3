#include "conformance/reduce/reducer.h"

#include "frontends/front_end.h"
#include "reference/math/movement.h"
#include "support/diagnostics.h"
#include "support/process/workers.h"

#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace shardcheck {
namespace {

class Reducer {
public:
  Reducer(ModuleOp program, StringAttr entryName, const ProgramEditor &editor,
          function_ref<bool(ModuleOp)> stillFails)
      : best(program.clone()), entryName(entryName), editor(editor), stillFails(stillFails) {}

  OwnedModule run() {
    auto clean = [](func::FuncOp) { return Edits{[] {}}; };
    tryEdit(clean, 0);
    for (bool progressed = true; progressed;) {
      progressed = false;
      for (EditKind kind : editor.editKinds())
        progressed |= tryAll(kind);
    }
    return std::move(best);
  }

private:
  func::FuncOp entryOf(ModuleOp module) const {
    return module.lookupSymbol<func::FuncOp>(entryName);
  }

  /// After an edit that is kept, the next one has moved up into its place.
  bool tryAll(EditKind kind) {
    bool progressed = false;
    size_t count = kind(entryOf(*best)).size();
    for (size_t index = 0; index < count && !StopRequest::made();) {
      if (tryEdit(kind, index)) {
        progressed = true;
        count = kind(entryOf(*best)).size();
      } else {
        ++index;
      }
    }
    return progressed;
  }

  bool tryEdit(EditKind kind, size_t index) {
    OwnedModule candidate = best->clone();
    func::FuncOp entry = entryOf(*candidate);
    kind(entry)[index]();
    editor.tidy(entry);
    if (ErrorCollector silence(*candidate->getContext()); failed(verify(*candidate)))
      return false;
    // Edits of different kinds often lead to the same program.
    std::string text = frontEndOf(*candidate).print(*candidate);
    if (!seen.insert(llvm::hash_value(text)).second || !stillFails(*candidate))
      return false;
    best = std::move(candidate);
    return true;
  }

  OwnedModule best;
  StringAttr entryName;
  const ProgramEditor &editor;
  function_ref<bool(ModuleOp)> stillFails;
  llvm::DenseSet<llvm::hash_code> seen;
};

/// Tries halves, then quarters, and so on, down to a 64th of a tensor.
void simplifyRuns(Tensor &tensor, const Tensor &simple, function_ref<bool()> stillFails) {
  int64_t size = tensor.size();
  for (int64_t length = size; length > size / 128 && !StopRequest::made(); length /= 2)
    for (int64_t start = 0; start < size; start += length) {
      Tensor before = tensor;
      Tensor flat = before.reshaped(size);
      Tensor run = flat.slice(start, std::min(length, size - start));
      Tensor filler = kernels::filled(run.shape(), simple);
      if (run.identicalTo(filler) || run.identicalTo(Tensor::zeros(run.dtype(), run.shape())))
        continue;
      tensor = flat.withBlocks({{{start}, filler}}).reshaped(before.shape());
      if (!stillFails())
        tensor = before;
    }
}

} // namespace

llvm::Expected<OwnedModule> reduceProgram(ModuleOp program, const ProgramEditor &editor,
                                          function_ref<bool(ModuleOp)> stillFails) {
  llvm::Expected<Signature> signature = frontEndOf(program).readSignature(program);
  if (!signature)
    return signature.takeError();
  return Reducer(program, signature->entry.getSymNameAttr(), editor, stillFails).run();
}

NamedTensors reduceInputs(NamedTensors inputs,
                          function_ref<bool(const NamedTensors &)> stillFails) {
  for (Tensor &tensor : llvm::make_second_range(inputs)) {
    if (!tensor)
      continue;
    simplifyRuns(tensor, Tensor::zeros(tensor.dtype(), {}), [&] { return stillFails(inputs); });
    if (tensor.kind() != Kind::String)
      simplifyRuns(tensor, kernels::number(tensor.dtype(), 1), [&] { return stillFails(inputs); });
  }
  return inputs;
}

} // namespace shardcheck
