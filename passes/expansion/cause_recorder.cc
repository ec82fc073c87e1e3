#include "passes/expansion/cause_recorder.h"

#include "ir/annotations.h"

using namespace mlir;

namespace shardcheck::passes {

void CauseRecorder::notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) {
  if (const OpInfo *info = TfOp(op).info(); info && info->effect == Effect::Collective)
    collectives.push_back(op);
}

void CauseRecorder::attribute(TfOp cause, const Twine &purpose) {
  for (Operation *op : collectives) {
    op->setAttr(annotation::causeOp, cause->getName().getIdentifier());
    op->setAttr(annotation::cause, StringAttr::get(op->getContext(), purpose));
  }
  collectives.clear();
}

} // namespace shardcheck::passes
