#include "frontends/tensorflow/recipes/families.h"
#include "frontends/tensorflow/recipes/layouts.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

void relayout(Draft &d, StringRef op) {
  Term x = d.tensor({});
  d.offer(d.relayout(x, d.layout(x.shape())));
}

void pin(Draft &d, StringRef op) {
  Term x = d.add("tf.Identity", d.tensor({}))[0];
  mlir::Attribute layout = dtensor::LayoutAttr::get(d.context(), d.layout(x.shape()));
  mlir::Attribute shape = tf_type::ShapeAttr::get(d.context(), x.shape(), false);
  d.add(op, x, {{"layout", layout}, {"global_shape", shape}});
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
      {"tf.CopyToMesh", copyToMesh}, {"tf.CopyToMeshGrad", relayoutLike}, {"tf.DTensorLayout", pin},
      {"tf.Relayout", relayout},     {"tf.RelayoutLike", relayoutLike},
  };
  return recipes;
}

} // namespace shardcheck::recipes
