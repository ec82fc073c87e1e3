#include "conformance/recipes/families.h"
#include "conformance/recipes/spelling.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void relayout(Draft &d, StringRef op) {
  Term x = d.tensor({});
  d.offer(d.relayout(x, d.layout(x.shape())));
}

void relayoutLike(Draft &d, StringRef op) {
  Term x = d.tensor({});
  d.add(op, {x, d.input(x.dtype(), x.shape())});
}

/// To any of the program's meshes, where the program then goes on.
void copyToMesh(Draft &d, StringRef op) {
  Term x = d.tensor({});
  d.moveTo(d.choose.among(d.meshes()));
  d.add(op, x, {{"mesh", shortText(d.mesh())}});
}

} // namespace

llvm::ArrayRef<Recipe> relayoutRecipes() {
  static const Recipe recipes[] = {
      {"tf.CopyToMesh", copyToMesh},
      {"tf.CopyToMeshGrad", relayoutLike},
      {"tf.Relayout", relayout},
      {"tf.RelayoutLike", relayoutLike},
  };
  return recipes;
}

} // namespace shardcheck::recipes
