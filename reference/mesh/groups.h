#pragma once

#include "reference/mesh/device_mesh.h"

namespace shardcheck {

/// A division of the peers of a collective into groups. The order within a group matters.
struct Groups {
  std::vector<std::vector<int64_t>> members;
  /// For each peer, its group and its place there.
  std::vector<std::pair<int64_t, int64_t>> placeOf;

  /// Faults unless each peer is in exactly one of the lists.
  static Groups fromLists(std::vector<std::vector<int64_t>> lists, int64_t numPeers);
  static Groups ofAll(int64_t numPeers);
  /// Each peer by itself.
  static Groups ofEach(int64_t numPeers);
  /// The devices that differ only along the mesh axes at the given positions, in ascending order.
  static Groups alongAxes(DeviceMesh mesh, llvm::ArrayRef<int64_t> axes);
};

} // namespace shardcheck
