#include "frontends/front_end.h"

#include "frontends/hlo/front_end.h"
#include "frontends/tensorflow/front_end.h"
#include "support/error.h"
#include "support/text_file.h"

namespace shardcheck {
namespace {

template <typename Owns> const FrontEnd &firstThat(Owns owns) {
  return **llvm::find_if(frontEnds().drop_back(), owns);
}

} // namespace

llvm::ArrayRef<const FrontEnd *> frontEnds() {
  static const std::array all{&hlo::frontEnd(), &tensorFlowFrontEnd()};
  return all;
}

const FrontEnd &frontEndOf(const Program &program) { return frontEndOf(program.module()); }

const FrontEnd &frontEndOf(mlir::Operation *op) {
  auto module = mlir::dyn_cast<mlir::ModuleOp>(op);
  module = module ? module : op->getParentOfType<mlir::ModuleOp>();
  return firstThat([&](const FrontEnd *frontEnd) { return frontEnd->ownsModule(module); });
}

llvm::Expected<Program> loadProgram(mlir::ModuleOp module) {
  return Program::load(module, frontEndOf(module));
}

llvm::Expected<ProgramText> ProgramText::read(llvm::StringRef path, const Limits &limits) {
  llvm::StringRef name = path == "-" ? "<stdin>" : path;
  llvm::Expected<std::string> text = readUpToLimit(path, limits.fileBytes);
  if (!text)
    return makeError("{0}: cannot read: {1}", name, llvm::toString(text.takeError()));
  const FrontEnd &owner = firstThat([&](const FrontEnd *any) { return any->ownsText(*text); });
  return ProgramText{name.str(), std::move(*text), &owner};
}

llvm::Expected<OwnedModule> readAnyModule(llvm::StringRef path, mlir::MLIRContext &context,
                                          const EarlierStage &earlier) {
  llvm::Expected<ProgramText> file = ProgramText::read(path, limitsOf(&context));
  if (!file)
    return file.takeError();
  bool isRelated = earlier.module && &frontEndOf(earlier.module) == file->frontEnd;
  return file->frontEnd->parse(file->text, file->name, context,
                               isRelated ? earlier : EarlierStage());
}

llvm::Expected<LoadedProgram> LoadedProgram::of(OwnedModule module,
                                                std::unique_ptr<mlir::MLIRContext> context) {
  llvm::Expected<Program> program = loadProgram(*module);
  if (program)
    return LoadedProgram{std::move(context), std::move(module), std::move(*program)};
  // The module must go before its context.
  module = nullptr;
  return program.takeError();
}

llvm::Expected<LoadedProgram> LoadedProgram::read(llvm::StringRef path, const Limits &limits,
                                                  const EarlierStage &earlier) {
  auto context = std::make_unique<mlir::MLIRContext>(mlir::MLIRContext::Threading::DISABLED);
  setLimits(*context, limits);
  llvm::Expected<OwnedModule> module = readAnyModule(path, *context, earlier);
  if (!module)
    return module.takeError();
  return of(std::move(*module), std::move(context));
}

} // namespace shardcheck
