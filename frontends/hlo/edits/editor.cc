#include "frontends/hlo/edits/editor.h"

#include "frontends/hlo/edits/edits.h"
#include "frontends/hlo/listing/inference.h"
#include "frontends/hlo/listing/reader.h"
#include "frontends/hlo/listing/tiling.h"
#include "reference/tensor/fault.h"

namespace shardcheck::hlo {
namespace {

using namespace edits;

constexpr std::array editKinds{dropResult,       cutAfterOp, replaceByParameter,
                               inlineBody,       bypassOp,   shrinkMesh,
                               simplifySharding, shrinkSize, simplifyAttribute};

/// JAX splits its arguments and results evenly, and a reduced program should stay one of JAX's.
int64_t countUnevenPorts(const Computation &entry) {
  int64_t count = 0;
  for (const Instruction &op : entry.instructions)
    if (op.opcode == "parameter" || op.name == entry.root)
      for (auto [sharding, type] :
           llvm::zip(listing::shardingsOf(op),
                     op.type.isTuple() ? op.type.members : std::vector{op.type}))
        count += !listing::splitsEvenly(sharding, type.shape);
  return count;
}

/// Null if the edit leaves no program.
OwnedModule afterEdit(Module program, const Edit &edit, mlir::MLIRContext &context) {
  try {
    int64_t uneven = countUnevenPorts(program.entry());
    edit(program);
    removeDeadCode(program);
    listing::inferTypes(program);
    if (countUnevenPorts(program.entry()) > uneven)
      return nullptr;
  } catch (const std::exception &) {
    return nullptr;
  }
  return llvm::expectedToOptional(listing::moduleOf(program, context)).value_or(nullptr);
}

class HloEditor final : public ProgramEditor {
public:
  size_t numEditKinds() const override { return editKinds.size(); }

  Candidates candidates(mlir::ModuleOp module, size_t kind) const override {
    std::optional<Module> read = llvm::expectedToOptional(listing::listingOf(module));
    if (!read)
      return {};
    auto program = std::make_shared<Module>(std::move(*read));
    Edits edits;
    try {
      edits = editKinds[kind](*program);
    } catch (const Fault &) {
      // What this kind of edit cannot take apart stays as it is.
      return {};
    }
    Candidates all;
    for (Edit &edit : edits)
      all.emplace_back([program, edit = std::move(edit), context = module.getContext()] {
        return afterEdit(*program, edit, *context);
      });
    return all;
  }

  OwnedModule tidied(mlir::ModuleOp module) const override {
    std::optional<Module> program = llvm::expectedToOptional(listing::listingOf(module));
    return program ? afterEdit(*program, [](Module &) {}, *module.getContext()) : nullptr;
  }

  /// Any sharding of the right rank fits, and the reader has checked that.
  bool placementsFit(mlir::func::FuncOp) const override { return true; }

  int64_t countOps(mlir::ModuleOp module) const override {
    int64_t count = 0;
    if (std::optional<Module> program = llvm::expectedToOptional(listing::listingOf(module)))
      editsOfEachOp(*program, [&](const Instruction &op, const Computation &, AddEdit) {
        count +=
            !op.isConstraint() &&
            !llvm::is_contained({"parameter", "constant", "tuple", "get-tuple-element"}, op.opcode);
      });
    return count;
  }
};

} // namespace

const ProgramEditor &editor() {
  static const HloEditor instance;
  return instance;
}

} // namespace shardcheck::hlo
