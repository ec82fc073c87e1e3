#include "frontends/tensorflow/recipes/bodies.h"

namespace shardcheck::recipes {

Form chooseForm(Draft &d) { return d.choose.chance(40) ? Form::Functions : Form::Regions; }

Term chooseCondition(Draft &d) {
  if (!d.choose.flip())
    return d.tensor(Bool, {});
  Term x = d.tensor({indexTypes | F32});
  Term total = d.op("tf.Sum", {x, d.list(d.choose.permutation(x.rank()))});
  return d.op("tf.Greater", {total, d.number(x.dtype(), 0)});
}

Terms countedLoop(Draft &d, llvm::ArrayRef<Term> state, const Draft::Body &step, Form form) {
  Term steps =
      d.choose.chance(30) ? d.indices({}, 0, 4, I32) : d.number(I32, d.choose.among({2, 3, 1, 0}));
  Terms initial = {d.number(I32, 0)};
  llvm::append_range(initial, state);
  auto condition = [&](llvm::ArrayRef<Term> current) {
    return d.emit("tf.Less", {current[0], steps});
  };
  auto body = [&](llvm::ArrayRef<Term> current) {
    Terms next = {d.op("tf.AddV2", {current[0], d.number(I32, 1)})};
    next.append(d.scoped(step)(current.drop_front()));
    return next;
  };
  Terms last = d.loop(initial, condition, body, form);
  last.erase(last.begin());
  return last;
}

} // namespace shardcheck::recipes
