#include "ir/hlo/devices.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

namespace shardcheck::hlo::syntax {
namespace {

struct Stride {
  int64_t size;
  int64_t step;
};

/// The offsets of a strided view, in row-major order.
std::vector<int64_t> offsetsOf(ArrayRef<Stride> strides) {
  std::vector<int64_t> offsets{0};
  for (auto [size, step] : llvm::reverse(strides)) {
    size_t inner = offsets.size();
    for (int64_t i = 1; i < size; ++i)
      for (size_t j = 0; j < inner; ++j)
        offsets.push_back(offsets[j] + i * step);
  }
  return offsets;
}

int64_t stepOf(ArrayRef<int64_t> sizes, size_t axis) {
  return llvm::product_of(sizes.drop_front(axis + 1));
}

bool isOrderOf(std::vector<int64_t> values, size_t count) {
  llvm::sort(values);
  return llvm::equal(values, llvm::seq(static_cast<int64_t>(count)));
}

std::vector<int64_t> readIota(Cursor &cursor) {
  const char *start = cursor.place();
  SmallVector<int64_t> sizes = cursor.integers('[', ']');
  countDevices(sizes, start, cursor.limits);
  auto order = llvm::to_vector(llvm::seq(static_cast<int64_t>(sizes.size())));
  if (cursor.consume('T'))
    order = cursor.integers('(', ')');
  if (!isOrderOf({order.begin(), order.end()}, sizes.size()))
    failAt(start, "`T(...)` must list each of the " + Twine(sizes.size()) + " dimensions once");
  SmallVector<Stride> strides;
  for (int64_t axis : order)
    strides.push_back({sizes[axis], stepOf(sizes, axis)});
  return offsetsOf(strides);
}

} // namespace

int64_t countDevices(ArrayRef<int64_t> sizes, const char *place, const Limits &limits) {
  if (std::cmp_greater(sizes.size(), limits.nesting.value))
    failAt(place, limits.nesting.exceededBy(llvm::utostr(sizes.size())));
  int64_t count = 1;
  for (int64_t size : sizes) {
    if (size < 1)
      failAt(place, "a number of devices must be positive");
    if (llvm::MulOverflow(count, size, count))
      failAt(place, "the number of devices does not fit in 64 bits");
  }
  if (count > limits.devices.value)
    failAt(place, limits.devices.exceededBy(llvm::itostr(count)));
  return count;
}

int64_t readDevice(Cursor &cursor) {
  const char *start = cursor.place();
  int64_t device = cursor.integer();
  if (device < 0)
    failAt(start, "a device's id cannot be negative");
  if (device >= cursor.limits.devices.value)
    failAt(start,
           cursor.limits.devices.exceededBy(llvm::utostr(static_cast<uint64_t>(device) + 1)));
  return device;
}

std::vector<int64_t> readDeviceOrder(Cursor &cursor, int64_t count) {
  const char *start = cursor.place();
  std::vector<int64_t> devices;
  if (cursor.peek() == '[') {
    devices = readIota(cursor);
  } else {
    do
      devices.push_back(readDevice(cursor));
    while (cursor.consume(','));
  }
  if (!isOrderOf(devices, count))
    failAt(start, "expected each of the devices 0 to " + Twine(count - 1) + " once");
  return devices;
}

DeviceMesh DeviceMesh::read(Cursor &cursor) {
  DeviceMesh mesh;
  const char *start = cursor.place();
  cursor.list('[', ']', [&] {
    const char *place = cursor.place();
    std::string name = cursor.quoted();
    if (llvm::is_contained(mesh.names, name))
      failAt(place, "the mesh already has an axis `" + name + "`");
    mesh.names.push_back(std::move(name));
    cursor.require(cursor.limits.nesting, static_cast<int64_t>(mesh.names.size()));
    cursor.expect('=');
    mesh.sizes.push_back(cursor.integer());
  });
  int64_t count = countDevices(mesh.sizes, start, cursor.limits);

  const char *afterAxes = cursor.rest().begin();
  if (!cursor.consume(',') || !cursor.consumeWord("device_ids")) {
    cursor.moveTo(afterAxes);
    if (!mesh.sizes.empty())
      mesh.devices = offsetsOf({{count, 1}});
    return mesh;
  }
  cursor.expect('=');
  // Shardy has square brackets where XLA has round ones.
  bool isSquare = cursor.consume('[');
  if (!isSquare)
    cursor.expect('(');
  mesh.devices =
      mesh.sizes.empty() ? std::vector{readDevice(cursor)} : readDeviceOrder(cursor, count);
  cursor.expect(isSquare ? ']' : ')');
  return mesh;
}

AxisPart DeviceMesh::readPart(Cursor &cursor) const {
  const char *start = cursor.place();
  std::string name = cursor.quoted();
  size_t axis = llvm::find(names, name) - names.begin();
  if (axis == names.size())
    failAt(start, "the mesh has no axis `" + name + "`");
  AxisPart part{axis, 1, sizes[axis]};
  if (!cursor.consume(':'))
    return part;
  cursor.expect('(');
  part.preSize = cursor.integer();
  cursor.expect(')');
  part.size = cursor.integer();
  if (part.preSize < 1 || part.size < 1 || sizes[axis] % part.preSize != 0 ||
      sizes[axis] / part.preSize % part.size != 0)
    failAt(start, "`" + str(part) + "` is no factor of an axis of size " + Twine(sizes[axis]));
  return part;
}

SmallVector<AxisPart> DeviceMesh::readParts(Cursor &cursor) const {
  SmallVector<AxisPart> parts;
  cursor.list('{', '}', [&] { parts.push_back(readPart(cursor)); });
  return parts;
}

SmallVector<AxisPart> DeviceMesh::complementOf(ArrayRef<AxisPart> parts, const char *place) const {
  SmallVector<AxisPart> sorted(parts);
  llvm::sort(sorted, [](const AxisPart &a, const AxisPart &b) {
    return std::tie(a.axis, a.preSize, a.size) < std::tie(b.axis, b.preSize, b.size);
  });
  SmallVector<AxisPart> gaps;
  const AxisPart *next = sorted.begin();
  for (auto [axis, size] : llvm::enumerate(sizes)) {
    int64_t covered = 1;
    for (; next != sorted.end() && next->axis == axis; ++next) {
      if (next->preSize % covered != 0)
        failAt(place, "the axis `" + names[axis] + "` is used twice");
      if (next->preSize > covered)
        gaps.push_back({axis, covered, next->preSize / covered});
      covered = next->preSize * next->size;
    }
    if (size > covered)
      gaps.push_back({axis, covered, size / covered});
  }
  return gaps;
}

std::vector<int64_t> DeviceMesh::devicesAlong(ArrayRef<AxisPart> parts) const {
  if (sizes.empty())
    return devices;
  SmallVector<Stride> strides;
  for (auto [axis, preSize, size] : parts)
    strides.push_back({size, stepOf(sizes, axis) * (sizes[axis] / preSize / size)});
  std::vector<int64_t> order = offsetsOf(strides);
  for (int64_t &position : order)
    position = devices[position];
  return order;
}

std::string DeviceMesh::str() const {
  std::string text;
  for (auto [name, size] : llvm::zip(names, sizes))
    text += (text.empty() ? "" : ",") + name + "=" + llvm::itostr(size);
  return text;
}

std::string DeviceMesh::str(const AxisPart &part) const {
  if (part.preSize == 1 && part.size == sizes[part.axis])
    return names[part.axis];
  return names[part.axis] + ":(" + llvm::itostr(part.preSize) + ")" + llvm::itostr(part.size);
}

int64_t sizeOf(ArrayRef<AxisPart> parts) {
  int64_t size = 1;
  for (const AxisPart &part : parts)
    size *= part.size;
  return size;
}

} // namespace shardcheck::hlo::syntax
