#include "frontends/tensorflow/recipes/bodies.h"
#include "frontends/tensorflow/recipes/motifs.h"
#include "frontends/tensorflow/recipes/reductions.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Mesh anotherMesh(Draft &d) {
  return d.choose.among(
      llvm::filter_to_vector(d.meshes(), [&](Mesh mesh) { return mesh != d.mesh(); }));
}

/// Copies a value to a mesh, where the program then goes on.
Term sent(Draft &d, const Term &value, Mesh target) {
  d.moveTo(target);
  return d.relayout(value, d.choose.flip() ? d.layout(value.shape())
                                           : Layout::replicated(target, value.rank()));
}

/// Adds to a value on another mesh, and brings it back.
Term viaAnotherMesh(Draft &d, const Term &value) {
  Mesh home = d.mesh();
  Term there = sent(d, value, anotherMesh(d));
  return sent(d, d.op("tf.AddV2", {there, d.like(there)}), home);
}

void betweenMeshes(Draft &d, StringRef) {
  Term value = d.tensor({});
  d.offer(sent(d, value, anotherMesh(d)));
}

void stages(Draft &d, StringRef) {
  Term value = d.tensor({numbers});
  for (int64_t count = d.choose.between(1, 3); count > 0; --count) {
    value = sent(d, d.op("tf.Mul", {value, d.like(value)}), anotherMesh(d));
    d.offer(value);
    d.grow(d.choose.between(0, 2));
    value = d.latestLike(value);
  }
}

/// A reduction depends on another only through a second mesh.
void roundTrip(Draft &d, StringRef) {
  Reductions sums(d);
  Term first = sums.next();
  Term back = viaAnotherMesh(d, first);
  Term second = sums.next(&back);
  d.offer(d.choose.flip() ? d.op("tf.AddV2", {first, second}) : second);
}

void loopAcross(Draft &d, StringRef) {
  auto step = [&](llvm::ArrayRef<Term> state) { return Terms{viaAnotherMesh(d, state[0])}; };
  d.offer(countedLoop(d, d.tensor({numbers}), step, chooseForm(d)));
}

void conditionalAcross(Draft &d, StringRef) {
  Term value = d.tensor({numbers});
  auto branch = [&](llvm::ArrayRef<Term>) {
    return Terms{d.choose.chance(25) ? d.like(value) : viaAnotherMesh(d, value)};
  };
  d.offer(d.conditional(chooseCondition(d), d.scoped(branch), d.scoped(branch), chooseForm(d)));
}

/// Two meshes update each other's variables.
void variablesAcross(Draft &d, StringRef) {
  Term model = d.tensor({numbers});
  Mesh home = d.mesh();
  Term near = d.newVariable(model.dtype(), model.shape());
  Term there = sent(d, d.op("tf.ReadVariableOp", near), anotherMesh(d));
  Term far = d.newVariable(model.dtype(), model.shape());
  d.add("tf.AssignAddVariableOp", {far, there});
  Term back = sent(d, d.op("tf.ReadVariableOp", far), home);
  d.add("tf.AssignVariableOp", {near, d.op("tf.Mul", {back, model})});
}

} // namespace

llvm::ArrayRef<Recipe> meshMotifs() {
  static const Recipe recipes[] = {
      {"conditional", conditionalAcross}, {"loop", loopAcross},
      {"round-trip", roundTrip},          {"stages", stages},
      {"transfer", betweenMeshes},        {"variables", variablesAcross},
  };
  return recipes;
}

} // namespace shardcheck::recipes
