#include "frontends/tensorflow/recipes/families.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// A send, and its receive on another mesh.
void transfer(Draft &d, StringRef) {
  const Mesh *target = llvm::find_if(d.meshes(), [&](Mesh mesh) { return mesh != d.mesh(); });
  require(target != d.meshes().end(), "a send needs a second mesh");
  Term value = d.tensor({});
  std::string key = "transfer" + llvm::itostr(d.numOps());
  mlir::Attribute mesh = dtensor::MeshAttr::get(d.context(), *target);
  mlir::Attribute shape = tf_type::ShapeAttr::get(d.context(), value.shape(), false);
  d.emitGiving("tf.DTensorSend", value, {{"key", key}, {"target_mesh", mesh}}, {});
  d.moveTo(*target);
  d.offer(d.emitGiving("tf.DTensorRecv", {}, {{"key", key}, {"mesh", mesh}, {"shape", shape}},
                       value.sample));
}

} // namespace

llvm::ArrayRef<Recipe> transferRecipes() {
  static const Recipe recipes[] = {
      {"tf.DTensorRecv", transfer},
      {"tf.DTensorSend", transfer},
  };
  return recipes;
}

} // namespace shardcheck::recipes
