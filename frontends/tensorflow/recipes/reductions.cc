#include "frontends/tensorflow/recipes/reductions.h"

namespace shardcheck::recipes {

Reductions::Reductions(Draft &d, DTypeSet dtypes)
    : dtype(d.dtype(dtypes)), shape(d.shape({dtypes, 0, 2, false})), d(d),
      length(
          std::accumulate(d.mesh().dims().begin(), d.mesh().dims().end(), int64_t{1},
                          [](int64_t all, const MeshDim &dim) { return std::lcm(all, dim.size); })),
      usual(chooseLayout()),
      usualOp(d.choose.chance(20) ? d.choose.among({"tf.Max", "tf.Mean"}) : "tf.Sum") {}

Layout Reductions::chooseLayout() {
  Spec reduced = Spec::named(d.choose.among(d.mesh().dims()).name);
  Specs specs = {reduced};
  Layout rest = d.layout(shape);
  for (Spec spec : rest.specs())
    specs.push_back(spec == reduced ? Spec() : spec);
  return {d.mesh(), specs};
}

Term Reductions::next(const Term *factor) {
  Term x = d.input(dtype, joined({length, shape}), d.choose.chance(15) ? chooseLayout() : usual);
  if (factor)
    x = d.op("tf.Mul", {x, d.cast(*factor, dtype)});
  if (shape.size() == 1 && d.choose.chance(15)) {
    Term weights = d.input(dtype, {length, 1}, Layout(d.mesh(), {usual.spec(0), Spec()}));
    return d.op("tf.Squeeze", d.op("tf.MatMul", {x, weights}, {{"transpose_a", true}}),
                {{"squeeze_dims", Shape{1}}});
  }
  return d.op(d.choose.chance(12) ? d.choose.among({"tf.Max", "tf.Min", "tf.Mean", "tf.Sum"})
                                  : usualOp,
              {x, d.number(I32, 0)});
}

Layout Reductions::scattered() const {
  Layout kept(usual.mesh(), usual.specs().drop_front());
  for (int64_t axis : d.choose.permutation(kept.rank()))
    if (kept.spec(axis).isUnsharded() && shape[axis] % usual.numShards(0) == 0)
      return kept.withSpec(axis, usual.spec(0));
  return kept;
}

} // namespace shardcheck::recipes
