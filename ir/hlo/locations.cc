#include "ir/hlo/locations.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

/// Python's own default limit on recursion.
constexpr size_t maxFrames = 1000;

/// Reads `{a=1 b="x"}`. `field` reads a value, or says that it does not want it.
template <typename Field> void readFields(Cursor &cursor, Field field) {
  cursor.expect('{');
  while (!cursor.consume('}')) {
    if (!field(cursor.key()))
      cursor.rawValue();
    cursor.consume(',');
  }
}

bool readInto(Cursor &cursor, int64_t *value) {
  if (value)
    *value = cursor.integer();
  return value != nullptr;
}

Location frameAt(StringAttr file, int64_t line, int64_t column) {
  return FileLineColLoc::get(file, std::clamp<int64_t>(line, 0, INT32_MAX),
                             std::clamp<int64_t>(column, 0, INT32_MAX));
}

} // namespace

std::pair<unsigned, unsigned> LineCounter::lineAndColumn(const char *place) {
  if (place < counted)
    *this = LineCounter(StringRef(start, 0));
  StringRef gap(counted, place - counted);
  for (size_t at = gap.find('\n'); at != StringRef::npos; at = gap.find('\n', at + 1)) {
    ++line;
    lineStart = counted + at + 1;
  }
  counted = place;
  return {line, place - lineStart + 1};
}

void LocationReader::readRow(StringRef table) {
  int64_t id = cursor.integer();
  if (table == "FileNames") {
    files[id] = StringAttr::get(path.getContext(), cursor.quoted());
  } else if (table == "FunctionNames") {
    cursor.quoted();
  } else if (table == "FileLocations") {
    FileLocation &row = fileLocations[id];
    readFields(cursor, [&](StringRef key) {
      return readInto(cursor, key == "file_name_id" ? &row.file
                              : key == "line"       ? &row.line
                              : key == "column"     ? &row.column
                                                    : nullptr);
    });
  } else {
    Frame &row = frames[id];
    readFields(cursor, [&](StringRef key) {
      return readInto(cursor, key == "file_location_id"  ? &row.location
                              : key == "parent_frame_id" ? &row.printedParent
                                                         : nullptr);
    });
    if (row.printedParent == 0)
      parentExcess = 0;
  }
}

void LocationReader::readTables() {
  while (llvm::is_contained({"FileNames", "FunctionNames", "FileLocations", "StackFrames"},
                            cursor.peekWord())) {
    Cursor ahead = cursor;
    StringRef table = ahead.word("a table");
    // A computation may have such a name too.
    if (ahead.peek() == '{' || ahead.peek() == '(')
      return;
    cursor.moveTo(table.end());
    while (llvm::isDigit(cursor.peek()))
      readRow(table);
  }
}

// Source lines change no value, so a row that is missing only makes the stack shorter.
LocationAttr LocationReader::stackFrom(int64_t frame) {
  auto innermost = frames.find(frame);
  if (innermost == frames.end())
    return {};
  std::optional<LocationAttr> &known = innermost->second.stack;
  if (known)
    return *known;
  SmallVector<Location> stack;
  llvm::SmallPtrSet<const Frame *, 32> seen;
  for (auto next = innermost;
       next != frames.end() && seen.size() < maxFrames && seen.insert(&next->second).second;) {
    const Frame &row = next->second;
    if (auto place = fileLocations.find(row.location); place != fileLocations.end())
      if (auto file = files.find(place->second.file); file != files.end())
        stack.push_back(frameAt(file->second, place->second.line, place->second.column));
    next = row.printedParent > parentExcess ? frames.find(row.printedParent - parentExcess)
                                            : frames.end();
  }
  known = stack.empty() ? LocationAttr() : FusedLoc::get(path.getContext(), stack, Attribute());
  return *known;
}

Metadata LocationReader::readMetadata() {
  Metadata metadata;
  std::string file;
  int64_t frame = 0, line = 0, column = 0;
  readFields(cursor, [&](StringRef key) {
    if (key == "op_name" && cursor.peek() == '"')
      metadata.quotedOpName = cursor.rawValue();
    else if (key == "source_file")
      file = cursor.quoted();
    else
      return readInto(cursor, key == "stack_frame_id"  ? &frame
                              : key == "source_line"   ? &line
                              : key == "source_column" ? &column
                                                       : nullptr);
    return true;
  });
  metadata.stack = stackFrom(frame);
  if (!metadata.stack && !file.empty())
    metadata.stack = frameAt(StringAttr::get(path.getContext(), file), line, column);
  return metadata;
}

Location LocationReader::locate(const char *place, LocationAttr stack) {
  auto [line, column] = lines.lineAndColumn(place);
  Location inFile = FileLineColLoc::get(path, line, column);
  // This overload keeps the stack as one shared attribute; the other would copy its frames.
  return stack ? FusedLoc::get(path.getContext(), {inFile, stack}, Attribute()) : inFile;
}

} // namespace shardcheck::hlo::syntax
