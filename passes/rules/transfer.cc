#include "ir/annotations.h"
#include "passes/rules/rule_table.h"
#include "passes/support/clusters.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

// A value crosses between meshes whole: every device of one has it before, and of the other after.

bool isHost(Mesh mesh) { return mesh.deviceType() == "CPU"; }

Values expandSend(LocalOp &local) {
  Mesh source = enclosingMesh(local.op);
  Mesh target = llvm::cantFail(meshFromAttr(local.op.attr("target_mesh")));
  llvm::Expected<Layout> named =
      target.isEmpty() ? layoutFromAttr(local.op.attr("target_layout")) : Layout();
  if (named && target.isEmpty())
    target = named->mesh();
  if (!named)
    local.emit.fail() << llvm::toString(named.takeError());
  else if (source == target)
    local.emit.fail() << "Only use CopyToMesh to transfer data across different mesh cluster; "
                         "within a mesh, use tf.Relayout";
  else if (!isHost(source) && !isHost(target))
    local.emit.fail() << "tf.CopyToMesh op must be used to send data from/to host mesh, but this "
                         "sends from "
                      << source.describe() << " to " << target.describe();
  Layout whole = Layout::replicated(target, rankOf(local.operands[0]));
  local.setAttribute("target_layout", dtensor::LayoutAttr::get(local.op->getContext(), whole));
  return local.build();
}

void sendRule(RuleBuilder &rule) {
  rule.operandRule(0).isAsked = false;
  rule.alwaysExpandWith(expandSend);
}

} // namespace

void addTransferRules(RuleTable &table) {
  table.add({"DTensorSend"}, sendRule);
  table.add({"DTensorRecv"}, smallOperandsRule);
}

} // namespace shardcheck::passes
