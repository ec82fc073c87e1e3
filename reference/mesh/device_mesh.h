#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Hashing.h"

#include <string>
#include <vector>

namespace shardcheck {

/// Simulated devices that run one program together, each known by its position. Meshes are
/// interned, so copies and comparisons cost a pointer.
class DeviceMesh {
public:
  struct Axis {
    std::string name;
    int64_t size = 1;
  };
  struct Parts {
    /// Meshes with the same key are the same mesh.
    std::string key;
    /// For people: `x=2,y=2`.
    std::string description;
    int64_t numDevices = 1;
    /// Positions are row-major over these. A dialect that names no axes leaves them out.
    std::vector<Axis> axes;
    /// Empty, or for each device what else people should know of it, such as its type.
    std::vector<std::string> remarks;
    /// The id that the device at position 0 is told. The others follow it.
    int64_t firstId = 0;
    /// For each device, its place among the members that find each other by keys. Empty if that is
    /// its position.
    std::vector<int64_t> ranks;
  };

  /// The empty mesh: the one device that runs a global program.
  DeviceMesh() = default;
  explicit DeviceMesh(Parts parts);

  bool isEmpty() const { return parts == nullptr; }
  int64_t numDevices() const { return parts ? parts->numDevices : 1; }
  llvm::ArrayRef<Axis> axes() const {
    return parts ? llvm::ArrayRef(parts->axes) : llvm::ArrayRef<Axis>();
  }
  llvm::StringRef key() const { return parts ? llvm::StringRef(parts->key) : ""; }
  std::string describe() const { return parts ? parts->description : ""; }
  int64_t firstId() const { return parts ? parts->firstId : 0; }
  int64_t rankOf(int64_t position) const {
    return parts && !parts->ranks.empty() ? parts->ranks[position] : position;
  }
  /// Where a device stands along each axis.
  llvm::SmallVector<int64_t, 5> coordinatesOf(int64_t position) const;
  /// `device 1 (x=0,y=1)`
  std::string describeDevice(int64_t position) const;

  bool operator==(const DeviceMesh &) const = default;
  friend llvm::hash_code hash_value(DeviceMesh mesh) { return llvm::hash_value(mesh.parts); }

private:
  const Parts *parts = nullptr;
};

} // namespace shardcheck
