#include "ir/annotations.h"
#include "passes/rules/device_branches.h"
#include "passes/rules/iterators.h"
#include "passes/rules/rule_table.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// A summary is written once, not once by each device.
void summaryRule(RuleBuilder &rule) {
  rule.alwaysExpandWith([](LocalOp &local) {
    onFirstDevice(local, local.operands, [&](Emitter &emit, ValueRange arguments) {
      emit.op(local.op.name(), {}, arguments, local.op->getAttrDictionary().getValue());
      return Values();
    });
    return Values();
  });
}

ArrayAttr elementLayoutsOf(Value source) {
  while (TfOp op = source.getDefiningOp()) {
    if (!isPin(op) && !op.is("tf.Identity") && !op.is("tf.IteratorGetNextAsOptional"))
      return {};
    source = op->getOperand(0);
  }
  return dyn_cast_or_null<ArrayAttr>(attributeOfArgument(source, "tf._element_layouts"));
}

} // namespace

void addIoRules(RuleTable &table) {
  table.add({"Assert", "PrintV2"}, gatheringRule);
  table.add({"SummaryWriter", "IteratorGetNextAsOptional"}, smallOperandsRule);
  table.add({"WriteSummary", "FlushSummaryWriter"}, summaryRule);
  table.add({"IteratorGetNext"}, datasetElementRule);
}

void datasetElementRule(RuleBuilder &rule) {
  ArrayAttr layouts = elementLayoutsOf(rule.operand(0));
  if (!layouts)
    return;
  if (layouts.size() != rule.numResults())
    return rule.fail("needs one layout for each result in its iterator's 'tf._element_layouts'");
  rule.separateResults();
  for (auto [index, text] : llvm::enumerate(layouts)) {
    llvm::Expected<Layout> layout = layoutFromAttr(text);
    if (!layout)
      return rule.fail(llvm::toString(layout.takeError()));
    rule.generate(index);
    rule.want(index, *layout, /*fixed=*/true);
    rule.runOn(layout->mesh());
  }
  rule.expandWith([](LocalOp &local) {
    if (local.op->hasAttr("output_shapes"))
      local.setAttribute("output_shapes", local.emit.builder().getArrayAttr(
                                              llvm::map_to_vector(local.resultTypes, shapeAttrOf)));
    return local.build();
  });
}

} // namespace shardcheck::passes
