#include "passes/rules/iterators.h"
#include "passes/rules/rule_table.h"

namespace shardcheck::passes {

// Every device holds the whole of a list.
void addTensorListRules(RuleTable &table) {
  table.add({"TensorListReserve", "TensorListGetItem", "OptionalHasValue"}, smallOperandsRule);
  table.add({"TensorListSetItem"}, gatheringRule);
  table.add({"OptionalGetValue"}, datasetElementRule);
}

} // namespace shardcheck::passes
