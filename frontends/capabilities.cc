// Which front end has what, beyond the `FrontEnd` that each must have.

#include "frontends/hlo/catalogue/suites.h"
#include "frontends/hlo/edits/editor.h"
#include "frontends/hlo/explainer.h"
#include "frontends/hlo/front_end.h"
#include "frontends/hlo/live/xla.h"
#include "frontends/op_names.h"
#include "frontends/script_export.h"
#include "frontends/tensorflow/edits/editor.h"
#include "frontends/tensorflow/export/script.h"
#include "frontends/tensorflow/front_end.h"
#include "frontends/tensorflow/live/dtensor.h"
#include "frontends/tensorflow/suites/suites.h"
#include "support/error.h"

namespace shardcheck {
namespace {

bool isTensorFlows(mlir::ModuleOp module) { return &frontEndOf(module) == &tensorFlowFrontEnd(); }

} // namespace

const ProgramEditor &editorOf(mlir::ModuleOp module) {
  return isTensorFlows(module) ? tensorFlowEditor() : hlo::editor();
}

llvm::Expected<ScriptWriter> scriptWriterOf(mlir::ModuleOp module) {
  if (isTensorFlows(module))
    return &writeDTensorScript;
  return makeError("only TensorFlow's programs can be exported, and this one is {0}'s",
                   frontEndOf(module).name());
}

llvm::Expected<std::unique_ptr<LiveCompiler>> startLiveCompiler(llvm::StringRef name,
                                                                const LiveOptions &options) {
  if (name == "tensorflow")
    return startDTensor(options);
  return makeError("there is no live compiler '{0}'", name);
}

llvm::Expected<std::unique_ptr<LivePartitioner>> startLivePartitioner(llvm::StringRef name,
                                                                      const LiveOptions &options) {
  if (name == "xla")
    return hlo::startXla(options);
  return makeError("there is no live partitioner '{0}'", name);
}

llvm::ArrayRef<const Explainer *> explainers() {
  static const std::array all{&hlo::explainer()};
  return all;
}

const Explainer *explainerOf(mlir::ModuleOp module) {
  return &frontEndOf(module) == &hlo::frontEnd() ? &hlo::explainer() : nullptr;
}

llvm::ArrayRef<Suite> allSuites() {
  static const auto all =
      llvm::to_vector(llvm::concat<const Suite>(tensorFlowSuites(), hlo::hloSuites()));
  return all;
}

bool mentionsOp(llvm::StringRef word) { return word.contains("tf."); }

} // namespace shardcheck
