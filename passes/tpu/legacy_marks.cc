#include "passes/declarations.h"
#include "passes/tpu/tpu_ops.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_CANONICALIZECOMPILEANDREPLICATEATTRIBUTES
#include "passes/passes.h.inc"

namespace {

/// The type in a device's name, such as `/job:a/device:GPU:0` or `/gpu:0`; empty if it has none.
/// Nothing if the text is no such name.
std::optional<std::string> deviceTypeInName(StringRef name) {
  if (!name.empty() && !name.starts_with("/"))
    return std::nullopt;
  SmallVector<StringRef> parts;
  name.split(parts, '/', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  std::string type;
  for (StringRef part : parts) {
    auto [key, value] = part.split(':');
    if (key == "device")
      type = value.split(':').first;
    else if (key.equals_insensitive("cpu") || key.equals_insensitive("gpu"))
      type = key.upper();
    else if (key != "job" && key != "replica" && key != "task")
      return std::nullopt;
  }
  return type;
}

WalkResult replaceLegacyMarksOf(Operation *op) {
  constexpr StringLiteral mustCompileAttr = "_XlaMustCompile";
  Builder builder(op->getContext());
  bool mustCompile = TfOp(op).boolAttr(mustCompileAttr);
  op->removeDiscardableAttr(mustCompileAttr);
  if (Attribute name = op->removeDiscardableAttr("_tpu_replicate")) {
    op->setDiscardableAttr(replicationInfoAttr, name);
    op->setDiscardableAttr(compileDeviceTypeAttr, builder.getStringAttr("TPU"));
  } else if (mustCompile && !op->hasAttr(compileDeviceTypeAttr)) {
    std::optional<std::string> type = deviceTypeInName(TfOp(op).stringAttr("device"));
    if (!type)
      return op->emitOpError("'device' has invalid value");
    op->setDiscardableAttr(compileDeviceTypeAttr, builder.getStringAttr(*type));
  }
  return success();
}

struct ReplaceLegacyMarks
    : impl::CanonicalizeCompileAndReplicateAttributesBase<ReplaceLegacyMarks> {
  void runOnOperation() override {
    if (failed(replaceLegacyMarks(getOperation())))
      signalPassFailure();
  }
};

} // namespace

LogicalResult replaceLegacyMarks(Operation *root) {
  auto visit = [&](Operation *op) {
    return isa<ModuleOp, func::FuncOp>(op) ? WalkResult::advance() : replaceLegacyMarksOf(op);
  };
  return failure(root->walk(visit).wasInterrupted());
}

} // namespace shardcheck::passes
