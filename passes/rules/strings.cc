#include "passes/rules/rule_table.h"

namespace shardcheck::passes {

void addStringsRules(RuleTable &table) {
  table.add({"StringJoin", "StringToHashBucketFast"}, elementwiseRule);
  table.add({"StringFormat"}, gatheringRule);
}

} // namespace shardcheck::passes
