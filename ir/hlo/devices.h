#pragma once

#include "ir/hlo/cursor.h"

#include <vector>

// Orders of devices, which shardings and replica groups spell alike.
namespace shardcheck::hlo::syntax {

/// The product of positive sizes, within the limit on devices. An error points at `place`.
int64_t countDevices(ArrayRef<int64_t> sizes, const char *place, const Limits &limits);

/// Reads one device's id.
int64_t readDevice(Cursor &cursor);

/// Reads `[2,4]T(1,0)`, or ids with commas. They must be 0 to `count` - 1 in some order.
std::vector<int64_t> readDeviceOrder(Cursor &cursor, int64_t count);

/// An axis of a mesh, or the middle factor of it when it is reshaped to `[preSize, size, rest]`.
struct AxisPart {
  size_t axis;
  int64_t preSize;
  int64_t size;
};

/// A mesh with named axes.
struct DeviceMesh {
  SmallVector<std::string> names;
  SmallVector<int64_t> sizes;
  /// In row-major order. A mesh without axes has none, or the one device that it stands for.
  std::vector<int64_t> devices;

  /// Reads `['x'=2,'y'=2]`, and the `, device_ids=...` that may follow.
  static DeviceMesh read(Cursor &cursor);
  /// Reads `'x'` or `'x':(1)2`.
  AxisPart readPart(Cursor &cursor) const;
  /// Reads `{'x','y'}`.
  SmallVector<AxisPart> readParts(Cursor &cursor) const;

  /// What the parts leave of the mesh. Fails at `place` if they overlap.
  SmallVector<AxisPart> complementOf(ArrayRef<AxisPart> parts, const char *place) const;
  /// The devices in row-major order over parts that make up the mesh.
  std::vector<int64_t> devicesAlong(ArrayRef<AxisPart> parts) const;

  /// `x=2,y=2`
  std::string str() const;
  /// `x` or `x:(1)2`
  std::string str(const AxisPart &part) const;
};

/// The number of devices along parts that do not overlap.
int64_t sizeOf(ArrayRef<AxisPart> parts);

} // namespace shardcheck::hlo::syntax
