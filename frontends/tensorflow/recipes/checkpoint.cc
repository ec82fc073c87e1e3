#include "frontends/tensorflow/recipes/families.h"
#include "frontends/tensorflow/recipes/layouts.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Term text(Draft &d, const std::string &value) { return d.constant(Tensor::scalar(String, value)); }

Term texts(Draft &d, const std::vector<std::string> &values) {
  return d.constant(Tensor(String, std::ssize(values), values));
}

/// Checkpoint ops run on a CPU mesh, and a merge, whose operands are constants, on the first.
void moveToHost(Draft &d) {
  const Mesh *host =
      llvm::find_if(d.meshes(), [](Mesh mesh) { return mesh.deviceType() == "CPU"; });
  require(host != d.meshes().end(), "a checkpoint needs a CPU mesh");
  d.moveTo(*host);
}

/// Some tensors, and the operands that name them in a checkpoint.
struct Saved {
  explicit Saved(Draft &d) {
    moveToHost(d);
    std::vector<std::string> names;
    for (int64_t count = d.choose.between(1, 3); count > 0; --count) {
      tensors.push_back(d.tensor({}));
      names.push_back("tensor" + llvm::utostr(names.size()));
    }
    prefix = "checkpoint" + llvm::itostr(d.numOps());
    naming = {text(d, prefix), texts(d, names), texts(d, std::vector<std::string>(names.size()))};
    Terms operands = naming;
    operands.append(tensors);
    d.emitGiving("tf.SaveV2", operands, {}, {});
  }

  void merge(Draft &d) const {
    d.emitGiving("tf.MergeV2Checkpoints", {texts(d, {prefix}), naming.front()},
                 {{"delete_old_dirs", d.choose.flip()}}, {});
  }

  std::string prefix;
  Terms naming;
  Terms tensors;
};

void save(Draft &d, StringRef op) { Saved(d).merge(d); }

Attrs shapesAndLayouts(Draft &d, llvm::ArrayRef<Tensor> samples) {
  mlir::Builder builder(d.context());
  llvm::SmallVector<mlir::Attribute> shapes;
  llvm::SmallVector<mlir::Attribute> layouts;
  for (const Tensor &sample : samples) {
    shapes.push_back(tf_type::ShapeAttr::get(d.context(), sample.shape(), false));
    layouts.push_back(builder.getStringAttr(shortText(d.layout(sample.shape()))));
  }
  return {{"input_shapes", mlir::Attribute(builder.getArrayAttr(shapes))},
          {"input_layouts", mlir::Attribute(builder.getArrayAttr(layouts))}};
}

/// Saves tensors, and reads them back in other layouts.
void restore(Draft &d, StringRef op) {
  Saved saved(d);
  saved.merge(d);
  auto samples = llvm::map_to_vector(saved.tensors, [](const Term &term) { return term.sample; });
  bool hasLayouts = op == "tf.DTensorRestoreV2";
  for (const Term &value : d.emitGiving(
           op, saved.naming, hasLayouts ? shapesAndLayouts(d, samples) : Attrs(), samples)) {
    if (hasLayouts || d.choose.chance(25))
      d.offer(value);
    else
      d.add("tf.AssignVariableOp", {d.newVariable(value.dtype(), value.shape()), value});
  }
}

void shardedPrefix(Draft &d, StringRef op) {
  moveToHost(d);
  // Which devices write a tensor of no elements is up to the compiler.
  Shape shape = d.shape(Wanted().nonEmpty());
  Layout layout = d.layout(shape);
  Terms operands = {text(d, "checkpoint"),   texts(d, {"tensor"}),     texts(d, {""}),
                    text(d, d.mesh().str()), texts(d, {layout.str()}), d.input(F32, shape, layout)};
  Term prefixes = d.emitGiving(op, operands, {}, Tensor::zeros(String, 1))[0];
  Draft::declareDynamic(prefixes);
  d.offer(prefixes);
}

void shardedFilename(Draft &d, StringRef op) {
  d.offer(d.emitGiving(op, {d.tensor(String, {}), d.indices({}, 0, 4, I32), d.number(I32, 4)}, {},
                       Tensor::zeros(String, {})));
}

} // namespace

llvm::ArrayRef<Recipe> checkpointRecipes() {
  static const Recipe recipes[] = {
      {"tf.DTensorRestoreV2", restore},
      {"tf.DTensorShardedPrefix", shardedPrefix},
      {"tf.MergeV2Checkpoints", save},
      {"tf.RestoreV2", restore},
      {"tf.SaveV2", save},
      {"tf.ShardedFilename", shardedFilename},
  };
  return recipes;
}

} // namespace shardcheck::recipes
