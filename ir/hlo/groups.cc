#include "ir/hlo/groups.h"

#include "ir/hlo/devices.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {

ArrayAttr GroupReader::rowsOf(ArrayRef<int64_t> devices, int64_t length) {
  SmallVector<Attribute> rows;
  for (; !devices.empty(); devices = devices.drop_front(length))
    rows.push_back(DenseI64ArrayAttr::get(context, devices.take_front(length)));
  return ArrayAttr::get(context, rows);
}

ArrayAttr GroupReader::expand() {
  const char *start = cursor.place();
  if (cursor.consumeWord("mesh")) {
    DeviceMesh mesh = DeviceMesh::read(cursor);
    SmallVector<AxisPart> within = mesh.readParts(cursor);
    SmallVector<AxisPart> order = mesh.complementOf(within, start);
    order.append(within);
    return rowsOf(mesh.devicesAlong(order), sizeOf(within));
  }
  if (cursor.peek() == '[') {
    SmallVector<int64_t> sizes = cursor.integers('[', ']');
    if (sizes.size() != 2)
      failAt(start, "expected the number of groups and their size");
    cursor.expect("<=");
    return rowsOf(readDeviceOrder(cursor, countDevices(sizes, start, cursor.limits)), sizes[1]);
  }
  SmallVector<Attribute> rows;
  cursor.list('{', '}', [&] {
    SmallVector<int64_t> row;
    cursor.list('{', '}', [&] { row.push_back(readDevice(cursor)); });
    rows.push_back(DenseI64ArrayAttr::get(context, row));
  });
  return ArrayAttr::get(context, rows);
}

ArrayAttr GroupReader::read() {
  const char *start = cursor.place();
  if (cursor.consumeWord("mesh")) {
    cursor.bracketed();
    if (cursor.consume(',')) {
      cursor.key();
      cursor.bracketed();
    }
    cursor.bracketed();
  } else if (cursor.peek() == '[') {
    cursor.bracketed();
    cursor.expect("<=");
    cursor.bracketed();
    if (cursor.rest().starts_with("T(") && cursor.consume('T'))
      cursor.bracketed();
  } else {
    cursor.bracketed();
  }
  ArrayAttr &known = bySpelling[StringRef(start, cursor.rest().begin() - start)];
  if (!known) {
    cursor.moveTo(start);
    known = expand();
  }
  return known;
}

} // namespace shardcheck::hlo::syntax
