#include "frontends/tensorflow/recipes/bodies.h"
#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

constexpr int deepestNesting = 2;

Terms someTensors(Draft &d) {
  Terms terms = {d.tensor({})};
  if (d.choose.chance(30))
    terms.push_back(d.tensor({}));
  return terms;
}

/// A body of a few ops that gives values like the models, each in any layout.
Draft::Body bodyFor(Draft &d, const Terms &models) {
  return [&d, models](llvm::ArrayRef<Term> arguments) {
    Mesh mesh = d.mesh();
    if (d.depth() <= deepestNesting)
      d.grow(d.choose.between(0, 3));
    d.moveTo(mesh);
    Terms values;
    for (const Term &model : models) {
      Term value = d.latestLike(model);
      if (numbers.contains(value.dtype()) && d.choose.flip())
        value = d.op("tf.AddV2", {value, d.like(value)});
      values.push_back(d.choose.chance(25) ? d.relayout(value, d.layout(value.shape())) : value);
    }
    return values;
  };
}

Form formOf(StringRef op) { return op.ends_with("Region") ? Form::Regions : Form::Functions; }

void conditional(Draft &d, StringRef op) {
  Draft::Body branch = d.scoped(bodyFor(d, someTensors(d)));
  d.offer(d.conditional(chooseCondition(d), branch, branch, formOf(op)));
}

/// An index out of range takes the last branch.
void selection(Draft &d, StringRef op) {
  Draft::Body branch = d.scoped(bodyFor(d, someTensors(d)));
  std::vector branches(d.choose.between(1, 3), branch);
  d.offer(d.selection(d.indices({}, -1, 4, I32), branches, formOf(op)));
}

void loop(Draft &d, StringRef op) {
  Terms state = someTensors(d);
  d.offer(countedLoop(d, state, bodyFor(d, state), formOf(op)));
}

/// A function may be called again, with operands of other layouts.
void call(Draft &d, StringRef op) {
  Terms results = d.call(op, d.scoped(bodyFor(d, someTensors(d))));
  d.offer(results);
  if (d.meshes().size() == 1 && d.choose.chance(40))
    d.offer(d.callAgain(results, [&](ShapeRef shape) { return d.layout(shape); }));
}

void noOp(Draft &d, StringRef op) {
  d.add(op, {});
  d.add("tf.Identity", d.tensor({}));
}

} // namespace

llvm::ArrayRef<Recipe> controlFlowRecipes() {
  static const Recipe recipes[] = {
      {"tf.Case", selection},
      {"tf.CaseRegion", selection},
      {"tf.If", conditional},
      {"tf.IfRegion", conditional},
      {"tf.NoOp", noOp},
      {"tf.PartitionedCall", call},
      {"tf.StatefulPartitionedCall", call},
      {"tf.ToBool",
       [](Draft &d, StringRef op) { d.add(op, d.tensor({anyType - complexes, 0, 2})); }},
      {"tf.While", loop},
      {"tf.WhileRegion", loop},
  };
  return recipes;
}

} // namespace shardcheck::recipes
