#pragma once

#include "frontends/front_end.h"
#include "reference/mesh/collective.h"

namespace shardcheck {

/// The files on either side of a compiler's partitioner.
struct PartitionedFiles {
  /// For people.
  std::string name;
  /// What the partitioner was given, and what it made of that. The first may be empty.
  std::string global;
  std::string perDevice;
};

/// What `explain` needs of a dialect whose compiler writes its choices into the program, so that
/// they can be read off without running anything.
class Explainer {
public:
  virtual ~Explainer() = default;

  /// The programs in a folder of dumps that were partitioned, largest first.
  virtual llvm::Expected<std::vector<PartitionedFiles>>
  partitionedIn(llvm::StringRef folder) const = 0;
  /// The path of what the partitioner was given, in the compilation that a file is a stage of;
  /// empty if it is not beside that file.
  virtual std::string lastGlobalBeside(llvm::StringRef path) const = 0;

  /// What the program's text calls the result of an op: `%dot.3`.
  virtual std::string nameOf(mlir::OpResult value) const = 0;
  /// Whether the program says anything of where a value lies. The partitioner replicates a value
  /// of which it says nothing.
  virtual bool isAnnotated(mlir::Value value) const = 0;
  /// What an op with `Action::Collective` does among so many devices.
  virtual llvm::Expected<Collective> collectiveOf(mlir::Operation *op,
                                                  int64_t numDevices) const = 0;
  /// How often a loop runs its body; absent if the program does not show that.
  virtual std::optional<int64_t> tripCountOf(mlir::Operation *loop) const = 0;
  /// The devices that a module is compiled for.
  virtual DeviceMesh devicesOf(mlir::ModuleOp module) const = 0;
};

/// That of each front end which has one.
llvm::ArrayRef<const Explainer *> explainers();
/// That of a module's dialect; null if it has none.
const Explainer *explainerOf(mlir::ModuleOp module);

} // namespace shardcheck
