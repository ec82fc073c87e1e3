#pragma once

#include "frontends/live_compiler.h"

// A framework's compiler that takes a program's text, in another process. It can stop short of
// machine code, so that its output is interpreted, and only some programs are run for real.
namespace shardcheck {

/// How a compilation or a run ended, unless it went well.
struct LiveFailure {
  enum class Kind : uint8_t {
    /// The compiler did not take the text, so none of its passes saw it.
    NotTaken,
    Unsupported,
    /// A pass gave up with an error that no valid program should cause.
    InternalError,
    Crashed,
    Hung
  };
  Kind kind = Kind::Crashed;
  /// Its first line says what is wrong.
  std::string message;
  /// Empty if it is not known.
  std::string pass;
  /// The compiler said nothing, as after a segmentation fault.
  bool isSilent = false;
};

struct LiveCompilation {
  std::optional<LiveFailure> failure;
  /// The files stay until the next compilation.
  DumpedCompilation dumps;
};

/// For each argument or result, each device's buffer; or one buffer that all devices have.
using DeviceBuffers = std::vector<std::vector<Tensor>>;

struct LiveResults {
  std::optional<LiveFailure> failure;
  /// For each set of arguments.
  std::vector<DeviceBuffers> results;
};

/// All that a script needs to show a failure.
struct ScriptRequest {
  std::string title;
  /// Absent for wrong values.
  std::optional<LiveFailure::Kind> failure;
  /// As global values, and as the devices hold them.
  std::vector<Tensor> arguments, expected;
  DeviceBuffers argumentBuffers, expectedShards;
};

/// An error of a call is no fault of the program.
class LivePartitioner {
public:
  virtual ~LivePartitioner() = default;
  virtual const FrontEnd &frontEnd() const = 0;
  /// `JAX 0.10.2`
  virtual std::string release() const = 0;
  /// The names of the ways in which it can shard a program, the default first.
  virtual llvm::ArrayRef<llvm::StringRef> partitioners() const = 0;

  virtual llvm::Expected<LiveCompilation> compile(mlir::ModuleOp module,
                                                  llvm::StringRef partitioner) = 0;
  /// Makes machine code, perhaps without one pass, and runs it on each set of arguments.
  virtual llvm::Expected<LiveResults> run(mlir::ModuleOp module, llvm::StringRef partitioner,
                                          llvm::ArrayRef<DeviceBuffers> arguments,
                                          llvm::StringRef withoutPass = "") = 0;
  /// A script that needs only the framework, and that has been seen to exit with 1.
  virtual llvm::Expected<std::string> script(mlir::ModuleOp module, llvm::StringRef partitioner,
                                             const ScriptRequest &request) = 0;

  /// The same function for one device. If parts of it were partitioned by hand, it keeps its
  /// devices, and all else is replicated.
  virtual llvm::Expected<OwnedModule> withoutShardings(mlir::ModuleOp module) const = 0;
  /// Whether a compiled program needs parts of the run time that few programs do.
  virtual bool needsRareRunTime(mlir::ModuleOp compiled) const = 0;
  /// What is special about a program's ops of that name, in words that are the same for programs
  /// which take the same path through a compiler. Without a name, which ops it has.
  virtual std::string traitsOf(mlir::ModuleOp module, llvm::StringRef op) const = 0;
  /// What a failure to compile a program looks like.
  virtual std::optional<KnownFinding> knownFailure(mlir::ModuleOp module,
                                                   const LiveFailure &failure) const = 0;
  /// What a wrong element looks like, if every stage is right and only the real run is not.
  virtual std::optional<KnownFinding> knownFaultOfRunTime(mlir::ModuleOp compiled,
                                                          bool hasNanInputs) const = 0;
};

/// By the name that `--against` takes. Fails if that Python lacks the framework.
llvm::Expected<std::unique_ptr<LivePartitioner>> startLivePartitioner(llvm::StringRef name,
                                                                      const LiveOptions &options);

} // namespace shardcheck
