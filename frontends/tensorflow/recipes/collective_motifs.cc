#include "frontends/tensorflow/recipes/bodies.h"
#include "frontends/tensorflow/recipes/motifs.h"
#include "frontends/tensorflow/recipes/reductions.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// The same step for each term of a sum: some commute with summing over devices, and some do not.
std::function<Term(const Term &)> chooseStep(Draft &d) {
  DType other = d.choose.among({I32, F64, BF16, F32, F16, I64});
  switch (d.choose.below(8)) {
  case 1:
  case 2:
    return [&d, other](const Term &x) { return d.cast(x, other); };
  case 3:
    return [&d](const Term &x) { return d.op("tf.Reshape", {x, d.list(-1)}); };
  case 4:
    return [&d](const Term &x) { return d.op("tf.Mul", {x, d.number(x.dtype(), 3)}); };
  case 5:
    return [&d](const Term &x) { return d.op("tf.AddV2", {x, d.number(x.dtype(), 1)}); };
  case 6:
    return [&d, op = d.choose.among({"tf.Neg", "tf.Identity", "tf.Relu"})](const Term &x) {
      return d.op(op, x);
    };
  default:
    return [](const Term &x) { return x; };
  }
}

/// Sometimes a value has a second use, which a rewrite must keep right.
Term maybeShared(Draft &d, const Term &value) {
  if (d.choose.chance(20))
    d.add("tf.Identity", value);
  return value;
}

void sumOfSums(Draft &d, StringRef) {
  Reductions sums(d);
  auto step = chooseStep(d);
  Terms terms;
  for (int64_t count = d.choose.between(2, 3); count > 0; --count)
    terms.push_back(step(maybeShared(d, sums.next())));
  if (d.choose.chance(25))
    terms.push_back(d.choose.flip() ? terms.front() : d.like(terms.front()));
  if (d.choose.chance(30)) {
    d.add("tf.AddN", terms);
    return;
  }
  Term total = terms.front();
  for (const Term &term : llvm::drop_begin(terms))
    total = maybeShared(
        d, d.op(d.choose.among({"tf.AddV2", "tf.AddV2", "tf.Add", "tf.Sub", "tf.Maximum"}),
                {total, term}));
  d.offer(total);
}

/// A loop adds a reduction to its state, which it may also read, return or store on the way.
void accumulator(Draft &d, StringRef) {
  Reductions sums(d);
  Term other = d.tensor(sums.dtype, sums.shape);
  Term start = d.choose.flip() ? d.like(other) : d.constant(Tensor::zeros(sums.dtype, sums.shape));
  int64_t use = d.choose.below(7);
  auto step = [&](llvm::ArrayRef<Term> state) -> Terms {
    Term part = sums.next(use == 1 ? &state[0] : nullptr);
    Term total = d.op("tf.AddV2", {state[0], part});
    if (use == 2)
      d.add("tf.AssignAddVariableOp", {d.newVariable(sums.dtype, sums.shape), total});
    if (use < 3 || use == 6)
      return {total, state[1]};
    return {total, d.op("tf.AddV2", {state[1], std::array{state[0], total, part}[use - 3]})};
  };
  d.offer(countedLoop(d, {start, other}, step, chooseForm(d)));
}

/// A reduction depends on another only through a conditional or a loop.
void throughRegion(Draft &d, StringRef) {
  Reductions sums(d);
  Term first = sums.next();
  auto uses = [&](llvm::ArrayRef<Term>) { return d.emit("tf.AddV2", {first, d.like(first)}); };
  auto ignores = [&](llvm::ArrayRef<Term>) {
    return Terms{d.choose.flip() ? sums.next() : d.like(first)};
  };
  Term passed = d.choose.chance(30) ? countedLoop(d, d.like(first), uses, chooseForm(d))[0]
                                    : d.conditional(chooseCondition(d), d.scoped(uses),
                                                    d.scoped(ignores), chooseForm(d))[0];
  Term second = sums.next(&passed);
  d.offer(d.choose.flip() ? d.op("tf.AddV2", {first, second}) : second);
}

/// Reductions between reads and writes of a variable, whose order must stay.
void aroundVariable(Draft &d, StringRef) {
  Reductions sums(d);
  Term variable = d.newVariable(sums.dtype, sums.shape);
  for (int64_t steps = d.choose.between(2, 4); steps > 0; --steps) {
    std::optional<Term> read;
    if (d.choose.chance(60))
      read = d.add("tf.ReadVariableOp", variable)[0];
    Term value = sums.next(read && d.choose.flip() ? &*read : nullptr);
    if (d.choose.chance(70))
      d.add(d.choose.among(
                {"tf.AssignVariableOp", "tf.AssignAddVariableOp", "tf.AssignSubVariableOp"}),
            {variable, value});
    else
      d.offer(value);
  }
}

/// Reductions of several shapes and kinds that could travel together.
void independent(Draft &d, StringRef) {
  DTypeSet dtypes = d.choose.flip() ? reals | indexTypes : d.dtype(reals | indexTypes);
  for (int64_t kinds = d.choose.between(1, 3); kinds > 0; --kinds) {
    Reductions sums(d, dtypes);
    Term first = sums.next();
    d.offer({first, sums.next(d.choose.chance(25) ? &first : nullptr)});
  }
}

void reduceThenScatter(Draft &d, StringRef) {
  Reductions sums(d);
  Term sum = maybeShared(d, sums.next());
  d.offer(d.relayout(sum, sums.scattered()));
}

} // namespace

llvm::ArrayRef<Recipe> collectiveMotifs() {
  static const Recipe recipes[] = {
      {"accumulator", accumulator}, {"around-variable", aroundVariable},
      {"independent", independent}, {"reduce-then-scatter", reduceThenScatter},
      {"sum-of-sums", sumOfSums},   {"through-region", throughRegion},
  };
  return recipes;
}

} // namespace shardcheck::recipes
