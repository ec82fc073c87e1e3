#pragma once

#include "shardcheck/ir/mesh.h"

namespace shardcheck::passes {

/// Serialised `xla.OpSharding` messages, by position. A value without one keeps what it has.
struct ProgramShardings {
  std::vector<std::optional<std::string>> arguments, results;
};

/// Restates a serialised `TPUCompileMetadataProto` for all devices of a mesh: each is a replica or,
/// if XLA partitions the program, a core of the one replica. Other fields stay as they are.
/// Nothing if the bytes are no such message.
std::optional<std::string> metadataForMesh(llvm::StringRef metadata, Mesh mesh,
                                           const ProgramShardings &shardings);

} // namespace shardcheck::passes
