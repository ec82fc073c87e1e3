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
  Reducer(ModuleOp program, const ProgramEditor &editor, function_ref<bool(ModuleOp)> stillFails)
      : best(program.clone()), editor(editor), stillFails(stillFails) {}

  OwnedModule run() {
    tryCandidate(editor.tidied(*best));
    for (bool progressed = true; progressed;) {
      progressed = false;
      for (size_t kind = 0; kind < editor.numEditKinds(); ++kind)
        progressed |= tryAll(kind);
    }
    return std::move(best);
  }

private:
  /// After an edit that is kept, the next one has moved up into its place.
  bool tryAll(size_t kind) {
    bool progressed = false;
    Candidates candidates = editor.candidates(*best, kind);
    for (size_t index = 0; index < candidates.size() && !StopRequest::made();) {
      if (tryCandidate(candidates[index]())) {
        progressed = true;
        candidates = editor.candidates(*best, kind);
      } else {
        ++index;
      }
    }
    return progressed;
  }

  bool tryCandidate(OwnedModule candidate) {
    if (!candidate)
      return false;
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
  return Reducer(program, editor, stillFails).run();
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
