#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// Every slice of an op's slice specs starts at 0 along its last axis.
std::function<void(TfOp)> forgetsLastOffset(StringRef name) {
  return [=](TfOp op) {
    Tensor specs = op.is(name) ? constantOf(op->getOperand(2)) : Tensor();
    if (!specs)
      return;
    std::vector<std::string> texts = specs.strings();
    for (std::string &text : texts)
      if (size_t comma = text.rfind(','); comma != std::string::npos && !text.ends_with('-')) {
        size_t start = text.find_last_of(" :") + 1;
        text.replace(start, comma - start, "0");
      }
    op->setOperand(2, Editor(op).constant(Tensor(DType::String, specs.shape(), std::move(texts))));
  };
}

void mergesWithoutWaiting(TfOp op) {
  if (op.is("tf.DTensorAllReduce") && originOf(op) == "tf.MergeV2Checkpoints" && op->use_empty())
    op->erase();
}

/// The last device is taken for a replica of another.
void lastDeviceSavesNothing(TfOp op) {
  if (!op.is("tf.Case") || originOf(op) != "tf.SaveV2")
    return;
  ArrayRef<Attribute> branches = cast<ArrayAttr>(op.attr("branches")).getValue();
  if (branches.size() > 2)
    op->setAttr("branches", ArrayAttr::get(op->getContext(), branches.drop_back()));
}

} // namespace

std::vector<InjectedFault> checkpointFaults() {
  using enum Stage;
  return {
      {"save-forgets-offset", "checkpoint", Expanded, forgetsLastOffset("tf.SaveV2")},
      {"restore-forgets-offset", "checkpoint", Expanded, forgetsLastOffset("tf.RestoreV2")},
      {"merge-without-barrier", "checkpoint", Expanded, mergesWithoutWaiting},
      {"last-device-saves-nothing", "checkpoint", Expanded, lastDeviceSavesNothing},
  };
}

} // namespace shardcheck::faults
