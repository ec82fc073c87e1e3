#include "tools/dtensor/op_support.h"

#include "frontends/tensorflow/recipes/recipe.h"
#include "frontends/tensorflow/semantics.h"
#include "reference/interpreter/interpreter.h"
#include "shardcheck/passes/passes.h"

namespace shardcheck {

OpSupport::OpSupport(const OpInfo &op)
    : kernel(canInterpret(op)), rule(hasShardingRule(op.name)),
      recipe(recipes::findRecipe(op.name) != nullptr), excuse(op.exception) {
  if (excuse.empty() && !isComplete() && (op.family == "collective" || op.family == "transfer"))
    excuse = "stands only in per-device programs";
}

} // namespace shardcheck
