#pragma once

#include "frontends/compilation_dumps.h"
#include "frontends/number_range.h"
#include "frontends/placement_contract.h"
#include "reference/interpreter/interpreter.h"
#include "shardcheck/support/owned_module.h"

namespace shardcheck {

/// A stage of a compilation may leave out where its arguments and results lie. Then that is taken
/// from the files beside it, or else from this earlier stage.
struct EarlierStage {
  mlir::ModuleOp module;
  /// It is what the partitioner was given, and is believed even if the later stage does not fit it.
  bool isLastGlobal = false;
  /// The files beside it have been looked at already.
  bool isAllThereIs = false;
};

/// A fault of a compiler that is in the catalogue.
struct KnownFinding {
  llvm::StringRef name;
  llvm::StringRef summary;
  llvm::StringRef workaround;
};

/// All that the checker needs to know of a compiler's dialect, beyond how to run it.
class FrontEnd : public DialectSemantics {
public:
  /// `TensorFlow`
  virtual llvm::StringRef name() const = 0;
  virtual bool ownsText(llvm::StringRef text) const = 0;
  virtual bool ownsModule(mlir::ModuleOp module) const = 0;

  /// Reads the contents of a file.
  virtual llvm::Expected<OwnedModule> parse(llvm::StringRef text, llvm::StringRef path,
                                            mlir::MLIRContext &context,
                                            const EarlierStage &earlier) const = 0;
  /// Text that `parse` reads back.
  virtual std::string print(mlir::ModuleOp module) const = 0;

  /// Where a program of any stage says that a value lies; empty if it does not say.
  virtual Placement placementOf(mlir::Value value) const = 0;
  /// What a program promises of the placements of its arguments and results.
  virtual std::unique_ptr<PlacementContract> contractOf(const Signature &program) const = 0;
  /// Bounds on the results of an op without bodies, from those on its operands. A compiler may drop
  /// a choice that such bounds rule out, so no input need reach it.
  virtual NumberRange rangeOfResult(mlir::Operation *op,
                                    llvm::function_ref<NumberRange(mlir::Value)> rangeOf) const {
    return {};
  }
  /// The positions of the arguments that a result is read from, though its op does not take them.
  virtual llvm::SmallVector<unsigned, 1> argumentsBehind(mlir::OpResult result) const { return {}; }
  /// The layer or module of the user's model that an op belongs to; empty if unknown.
  virtual llvm::StringRef layerOf(mlir::Operation *op) const { return ""; }
  /// What a fault of a pass of the real compiler looks like, at an op of the stage before it.
  virtual std::optional<KnownFinding> knownFinding(llvm::StringRef pass,
                                                   mlir::Operation *op) const {
    return std::nullopt;
  }
  /// What a send and its receive have in common; null for any other op.
  virtual mlir::Attribute channelOf(mlir::Operation *op) const { return {}; }
  /// The values that the compiler has put in place of arguments, by the arguments' names.
  virtual NamedTensors foldedArguments(const Signature &program) const { return {}; }
  /// The tensors in the files that a run wrote, by names for people. Fails unless they are whole.
  virtual llvm::Expected<NamedTensors> storedTensors(const FileSpace &files) const {
    return NamedTensors();
  }
  /// Puts those files on the disk, each whole or not at all.
  virtual llvm::Error commitFiles(FileSpace &files) const { return llvm::Error::success(); }

  /// Whether a module has replicated computations, which its compiler takes through other passes.
  virtual bool hasReplicas(mlir::ModuleOp module) const { return false; }
  /// Whether what another process printed is this compiler's diagnostic for an op that it lacks.
  virtual bool declinesForAnOp(llvm::StringRef diagnostics) const { return false; }
  /// Whether the pass of this name makes a global program per-device.
  virtual bool partitions(llvm::StringRef pass) const = 0;
  /// Sorts this compiler's dumps in a folder into compilations. Other files are passed over.
  virtual llvm::Expected<std::vector<DumpedCompilation>>
  findCompilations(llvm::StringRef folder, const Limits &limits) const = 0;
  /// The variables, as `NAME=VALUE`, that make the compiler in a child process dump its stages.
  virtual std::vector<std::string> dumpEnvironment(const DumpRequest &request) const = 0;
};

/// In the order in which they are asked. The last takes all that no other owns.
llvm::ArrayRef<const FrontEnd *> frontEnds();
const FrontEnd &frontEndOf(const Program &program);
/// That of the module which is, or holds, the op.
const FrontEnd &frontEndOf(mlir::Operation *op);
/// As reports name it.
inline std::string opName(mlir::Operation *op) { return frontEndOf(op).nameOf(op).str(); }

/// Fails, with the cause and its place, on a module that is no program.
llvm::Expected<Program> loadProgram(mlir::ModuleOp module);

/// The contents of a file, and the front end that they are for.
struct ProgramText {
  /// `-` is standard input.
  static llvm::Expected<ProgramText> read(llvm::StringRef path, const Limits &limits);

  std::string name;
  std::string text;
  const FrontEnd *frontEnd;
};

/// Reads a file of any front end, or standard input for `-`.
llvm::Expected<OwnedModule> readAnyModule(llvm::StringRef path, mlir::MLIRContext &context,
                                          const EarlierStage &earlier = {});

/// A module and its program, with the context if that is theirs alone.
struct LoadedProgram {
  std::unique_ptr<mlir::MLIRContext> context;
  OwnedModule module;
  Program program;

  static llvm::Expected<LoadedProgram> of(OwnedModule module,
                                          std::unique_ptr<mlir::MLIRContext> context = nullptr);
  /// Reads a file into a context of its own, whose memory goes with it.
  static llvm::Expected<LoadedProgram> read(llvm::StringRef path, const Limits &limits,
                                            const EarlierStage &earlier = {});
};

} // namespace shardcheck
