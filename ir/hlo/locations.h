#pragma once

#include "ir/hlo/cursor.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Location.h"

#include <map>

namespace shardcheck::hlo::syntax {

/// Turns places in a text into lines and columns. It is fast when they come in order.
class LineCounter {
public:
  explicit LineCounter(StringRef text) : start(text.begin()), counted(start), lineStart(start) {}

  /// Both count from one, and a column is a byte.
  std::pair<unsigned, unsigned> lineAndColumn(const char *place);

private:
  const char *start;
  const char *counted;
  const char *lineStart;
  unsigned line = 1;
};

/// What an instruction's `metadata` says.
struct Metadata {
  /// With its quotes; empty if there is none.
  StringRef quotedOpName;
  /// The Python stack, innermost first; null if there is none.
  mlir::LocationAttr stack;
};

/// Reads the tables of source lines, and makes locations.
class LocationReader {
public:
  LocationReader(Cursor &cursor, mlir::StringAttr path)
      : cursor(cursor), path(path), lines(cursor.rest()) {}

  /// Reads those of `FileNames`, `FunctionNames`, `FileLocations` and `StackFrames` that come next.
  void readTables();
  /// Reads the value of `metadata=`.
  Metadata readMetadata();
  /// The place in the HLO file, and then the stack, as `support/source.h` expects them.
  mlir::Location locate(const char *place, mlir::LocationAttr stack = {});

private:
  struct FileLocation {
    int64_t file = 0, line = 0, column = 0;
  };
  struct Frame {
    int64_t location = 0, printedParent = 1;
    /// Made on first use.
    std::optional<mlir::LocationAttr> stack;
  };

  void readRow(StringRef table);
  mlir::LocationAttr stackFrom(int64_t frame);

  Cursor &cursor;
  mlir::StringAttr path;
  LineCounter lines;
  std::map<int64_t, mlir::StringAttr> files;
  std::map<int64_t, FileLocation> fileLocations;
  std::map<int64_t, Frame> frames;
  /// XLA prints `parent_frame_id` one too large. A version that prints a zero has mended that.
  int64_t parentExcess = 1;
};

} // namespace shardcheck::hlo::syntax
