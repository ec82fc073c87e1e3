#include "frontends/tensorflow/conventions/conventions.h"
#include "frontends/tensorflow/dump_folder.h"
#include "frontends/tensorflow/semantics.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::conventions {
namespace {

/// A `Case` that looks the device's id up among those of its client, and has a branch for each.
struct LocalChoice {
  TfOp choice;
  TfOp comparison;
  unsigned idsOperand;
  SmallVector<int32_t> ids;
};

std::optional<LocalChoice> asLocalChoice(TfOp op) {
  if (!op.is("tf.Case"))
    return std::nullopt;
  auto definerOf = [](Operation *user, unsigned operand) -> TfOp {
    Value value = insideIslands(user->getOperand(operand));
    return value ? value.getDefiningOp() : nullptr;
  };
  TfOp step = definerOf(op, 0);
  while (step.is("tf.Reshape") || step.is("tf.Cast"))
    step = definerOf(step, 0);
  TfOp comparison = step.is("tf.Where") ? definerOf(step, 0) : nullptr;
  for (unsigned operand = 0; comparison.is("tf.Equal") && operand < 2; ++operand) {
    TfOp constant = definerOf(comparison, operand);
    auto ids =
        constant.is("tf.Const") ? dyn_cast<DenseIntElementsAttr>(constant.attr("value")) : nullptr;
    if (ids && ids.getElementType().isSignlessInteger(32) && ids.getType().getRank() == 1 &&
        ids.size() == std::ssize(calleesOf(op)))
      return {{op, comparison, operand, llvm::to_vector(ids.getValues<int32_t>())}};
  }
  return std::nullopt;
}

std::vector<LocalChoice> localChoicesIn(ModuleOp module) {
  std::vector<LocalChoice> choices;
  module.walk([&](Operation *op) {
    if (std::optional<LocalChoice> choice = asLocalChoice(op))
      choices.push_back(std::move(*choice));
  });
  return choices;
}

/// One of the module's meshes that has devices of other clients; empty if there is none.
Mesh sharedMeshOf(ModuleOp module) {
  Mesh shared;
  auto add = [&](Attribute attr) {
    auto text = dyn_cast_if_present<StringAttr>(attr);
    auto mesh =
        text ? llvm::expectedToOptional(Mesh::parse(text, limitsOf(module.getContext()).devices))
             : std::nullopt;
    if (mesh && !mesh->parts().localIds.empty() &&
        std::ssize(mesh->parts().localIds) < mesh->numDevices())
      shared = *mesh;
  };
  add(module->getAttr(annotation::defaultMesh));
  module.walk([&](Operation *op) {
    if (runsOnOneMesh(op))
      add(op->getDiscardableAttr(annotation::mesh));
  });
  return shared;
}

/// Gives each choice the branches that the same choice has in another client's module.
void addBranchesOf(ModuleOp other, ModuleOp module, std::vector<LocalChoice> &choices) {
  std::vector<LocalChoice> theirs = localChoicesIn(other);
  auto fit = [](const LocalChoice &a, const LocalChoice &b) {
    return llvm::equal(a.choice->getOperandTypes(), b.choice->getOperandTypes()) &&
           llvm::equal(a.choice->getResultTypes(), b.choice->getResultTypes()) &&
           std::ranges::find_first_of(a.ids, b.ids) == a.ids.end();
  };
  if (!std::ranges::equal(choices, theirs, fit))
    return;
  SymbolTable symbols(module);
  for (auto [mine, same] : llvm::zip(choices, theirs)) {
    SmallVector<Attribute> branches(cast<ArrayAttr>(mine.choice.attr("branches")).getValue());
    for (FlatSymbolRefAttr name : calleesOf(same.choice)) {
      auto branch = other.lookupSymbol<func::FuncOp>(name);
      if (!branch)
        return;
      branches.push_back(FlatSymbolRefAttr::get(symbols.insert(branch.clone())));
    }
    mine.choice->setAttr("branches", ArrayAttr::get(module.getContext(), branches));
    llvm::append_range(mine.ids, same.ids);
  }
}

/// Widens the comparison, and any island around it, to the ids that have been added.
void compareWithAllIds(const LocalChoice &choice) {
  Operation *comparison = choice.comparison;
  OpBuilder builder(comparison);
  comparison->setOperand(choice.idsOperand, createConst(builder, comparison->getLoc(),
                                                        builder.getI32TensorAttr(choice.ids)));
  Type flags = RankedTensorType::get({std::ssize(choice.ids)}, builder.getI1Type());
  Value result = comparison->getResult(0);
  if (auto island = dyn_cast<tf_executor::IslandOp>(comparison->getParentOp()))
    for (Value outer : island->getResults())
      if (insideIslands(outer) == result)
        outer.setType(flags);
  result.setType(flags);
}

bool hasTransfers(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        const OpInfo *info = TfOp(op).info();
        bool isLowered =
            info && info->effect == Effect::Transfer && !TfOp(op).name().starts_with("tf.DTensor");
        return WalkResult(failure(isLowered));
      })
      .wasInterrupted();
}

} // namespace

void addOtherClients(ModuleOp module, StringRef path) {
  Mesh mesh = sharedMeshOf(module);
  if (mesh.isEmpty())
    return;
  if (hasTransfers(module))
    return noteMissing(module, "a transfer between meshes is compiled for this client's devices "
                               "alone, and shardcheck does not join those of several clients");
  std::vector<LocalChoice> choices = localChoicesIn(module);
  auto isComplete = [&](const LocalChoice &choice) {
    return std::ssize(choice.ids) >= mesh.numDevices();
  };
  if (llvm::all_of(choices, isComplete))
    return;
  for (const std::string &file : sameDumpOfOtherProcesses(path))
    if (auto other = llvm::expectedToOptional(readModule(file, *module.getContext()));
        other && sharedMeshOf(**other).parts().globalIds == mesh.parts().globalIds)
      addBranchesOf(**other, module, choices);
  llvm::for_each(choices, compareWithAllIds);
  if (!llvm::all_of(choices, isComplete))
    noteMissing(
        module,
        llvm::formatv("this client saves or restores only for the devices {0} of {1}, and "
                      "the other clients' dumps are not in the folders beside its own; start all "
                      "clients under one `shardcheck audit --`",
                      llvm::iterator_range(mesh.parts().localIds), mesh.numDevices())
            .str());
}

} // namespace shardcheck::conventions
