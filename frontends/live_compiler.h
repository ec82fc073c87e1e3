#pragma once

#include "frontends/front_end.h"

// A framework's own compiler, which runs exported scripts in another process.
namespace shardcheck {

/// The two ways to run a script.
enum class LiveRun : uint8_t { Unsharded, Sharded };

/// What one run of a script gave.
struct LiveAnswer {
  /// `Untraceable`: the framework cannot make a graph of the script, so its compiler never saw it.
  enum class End : uint8_t { Ran, Untraceable, Refused, Crashed, Hung };
  End end = End::Ran;
  /// Unless it ran: all that the framework said, and the one line of that which says what is wrong.
  std::string message;
  std::string gist;
  /// The results, then the final values of the variables.
  std::vector<ShardedValue> outputs;
};

/// `ran`, `untraceable`, `refused`, `crashed`, `hung`
inline llvm::StringRef nameOf(LiveAnswer::End end) {
  static constexpr std::array names{"ran", "untraceable", "refused", "crashed", "hung"};
  return names[static_cast<size_t>(end)];
}

/// A program without the places where the unsharded framework may differ from a right reference. If
/// the two agree on this, and not on the original, then one of those places is why.
struct Restatement {
  /// The original, with what the definition leaves open settled.
  OwnedModule forReference;
  /// The same function as that, which avoids the known faults of the framework's kernels.
  OwnedModule forFramework;
  /// Which places it had, in words.
  std::string reason;
};

/// A running framework. An error of a run is no fault of the script.
class LiveCompiler {
public:
  /// What reports call the framework, its part that shards, and its part that traces Python.
  struct Names {
    llvm::StringRef framework;
    llvm::StringRef partitioner;
    llvm::StringRef tracer;
  };

  virtual ~LiveCompiler() = default;
  virtual Names names() const = 0;
  /// It takes only this front end's programs.
  virtual const FrontEnd &frontEnd() const = 0;

  /// Runs a script of that front end's `ScriptWriter`. The limits are for reading the answer.
  virtual llvm::Expected<LiveAnswer> run(llvm::StringRef script, LiveRun way,
                                         const Limits &limits) = 0;
  /// Runs it sharded, for the program after each pass. The files stay until the next call.
  virtual llvm::Expected<DumpedCompilation> dumpsOf(llvm::StringRef script,
                                                    const Limits &limits) = 0;

  /// Absent if the program has no place that needs it.
  virtual std::optional<Restatement> restate(mlir::ModuleOp module) const = 0;
  /// Why the sharded run of a program is not meant to give the unsharded values; mostly empty.
  virtual std::string whyIncomparable(const Program &program) const = 0;
  /// Whether the framework has a kernel for the op that could compute otherwise than ours.
  virtual bool computes(mlir::Operation *op) const = 0;
};

/// Where a framework is, and how long it may take.
struct LiveOptions {
  /// The interpreter that has it.
  std::string python;
  /// After so long, a run has hung.
  int seconds = 60;
};

/// By the name that `--against` takes. Fails if that Python lacks the framework.
llvm::Expected<std::unique_ptr<LiveCompiler>> startLiveCompiler(llvm::StringRef name,
                                                                const LiveOptions &options);

} // namespace shardcheck
