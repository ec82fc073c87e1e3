#pragma once

#include "shardcheck/ir/layout.h"

namespace shardcheck {

/// The shortest string that reads back to the mesh, or the layout: `|x=2|*CPU` where that does.
std::string shortText(Mesh mesh);
std::string shortText(const Layout &layout);

/// Every layout of a shape on a mesh, the replicated one first.
std::vector<Layout> layoutsOf(llvm::ArrayRef<int64_t> shape, Mesh mesh);

/// The mesh `NAME|DIMS|...` on the devices of a type from a number on.
Mesh meshOnDevices(llvm::ArrayRef<MeshDim> dims, llvm::StringRef deviceType, int64_t firstDevice,
                   llvm::StringRef name);

} // namespace shardcheck
