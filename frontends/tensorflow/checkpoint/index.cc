#include "frontends/tensorflow/checkpoint/index.h"

#include "reference/tensor/fault.h"

#include <leveldb/env.h>
#include <leveldb/table.h>
#include <leveldb/table_builder.h>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

namespace shardcheck {
namespace {

using protozero::pbf_reader;
using protozero::pbf_writer;

constexpr std::pair<int32_t, DType> dataTypes[] = {
    {1, DType::F32},   {2, DType::F64},   {3, DType::I32},    {4, DType::U8},
    {5, DType::I16},   {6, DType::I8},    {7, DType::String}, {8, DType::C64},
    {9, DType::I64},   {10, DType::Bool}, {14, DType::BF16},  {17, DType::U16},
    {18, DType::C128}, {19, DType::F16},  {22, DType::U32},   {23, DType::U64},
};

// The field numbers of TensorFlow's messages.
enum HeaderField : uint8_t { NumShards = 1, Endianness, Version };
enum VersionField : uint8_t { Producer = 1, MinConsumer };
enum EntryField : uint8_t { DataType = 1, EntryShape, Shard, Offset, Size, EntryChecksum, Slices };
enum ShapeField : uint8_t { Dim = 2, DimSize = 1 };
enum SliceField : uint8_t { Extent = 1, Start = 1, Length = 2 };
constexpr int32_t formatVersion = 1;

constexpr auto varint = protozero::pbf_wire_type::varint;
constexpr auto message = protozero::pbf_wire_type::length_delimited;

/// The last value of an integer field.
int64_t integerField(pbf_reader reader, protozero::pbf_tag_type tag, int64_t absent = 0) {
  int64_t value = absent;
  while (reader.next(tag, varint))
    value = reader.get_int64();
  return value;
}

BundleEntry parseEntry(const pbf_reader &reader) {
  BundleEntry entry{.dataType = static_cast<int32_t>(integerField(reader, DataType)),
                    .shard = static_cast<int32_t>(integerField(reader, Shard)),
                    .offset = integerField(reader, Offset),
                    .size = integerField(reader, Size)};
  for (pbf_reader fields = reader; fields.next(EntryChecksum, protozero::pbf_wire_type::fixed32);)
    entry.checksum = fields.get_fixed32();
  for (pbf_reader fields = reader; fields.next(EntryShape, message);)
    for (pbf_reader dims = fields.get_message(); dims.next(Dim, message);)
      entry.shape.push_back(integerField(dims.get_message(), DimSize));
  for (pbf_reader fields = reader; fields.next(Slices, message);) {
    Slice &slice = entry.slices.emplace_back();
    for (pbf_reader extents = fields.get_message(); extents.next(Extent, message);) {
      pbf_reader extent = extents.get_message();
      slice.begin.push_back(integerField(extent, Start));
      slice.length.push_back(integerField(extent, Length, Slice::wholeAxis));
    }
  }
  return entry;
}

int32_t parseHeader(pbf_reader reader) {
  require(integerField(reader, Endianness) == 0, "it was written on a big-endian machine");
  auto numShards = static_cast<int32_t>(integerField(reader, NumShards));
  while (reader.next(Version, message))
    require(integerField(reader.get_message(), MinConsumer) <= formatVersion,
            "it is of a later version of the format");
  return numShards;
}

/// A message of integer fields, without those that have their default value.
std::string integerMessage(
    std::initializer_list<std::tuple<protozero::pbf_tag_type, int64_t, int64_t>> fields) {
  std::string bytes;
  pbf_writer writer(bytes);
  for (auto [tag, value, absent] : fields)
    if (value != absent)
      writer.add_int64(tag, value);
  return bytes;
}

std::string serializeEntry(const BundleEntry &entry) {
  std::string bytes = integerMessage({{DataType, entry.dataType, 0}});
  std::string shape;
  for (int64_t size : entry.shape)
    pbf_writer(shape).add_message(Dim, integerMessage({{DimSize, size, 0}}));
  pbf_writer(bytes).add_message(EntryShape, shape);
  bytes +=
      integerMessage({{Shard, entry.shard, 0}, {Offset, entry.offset, 0}, {Size, entry.size, 0}});
  if (entry.checksum != 0)
    pbf_writer(bytes).add_fixed32(EntryChecksum, entry.checksum);
  for (const Slice &slice : entry.slices) {
    std::string extents;
    for (auto [begin, length] : llvm::zip(slice.begin, slice.length))
      pbf_writer(extents).add_message(
          Extent, integerMessage({{Start, begin, 0}, {Length, length, Slice::wholeAxis}}));
    pbf_writer(bytes).add_message(Slices, extents);
  }
  return bytes;
}

class TableSource final : public leveldb::RandomAccessFile {
public:
  explicit TableSource(llvm::StringRef bytes) : bytes(bytes) {}
  leveldb::Status Read(uint64_t offset, size_t count, leveldb::Slice *result,
                       char *) const override {
    llvm::StringRef part = bytes.substr(offset, count);
    *result = {part.data(), part.size()};
    return leveldb::Status::OK();
  }

private:
  llvm::StringRef bytes;
};

struct TableSink final : leveldb::WritableFile {
  leveldb::Status Append(const leveldb::Slice &data) override {
    bytes.append(data.data(), data.size());
    return Flush();
  }
  leveldb::Status Close() override { return Flush(); }
  leveldb::Status Sync() override { return Flush(); }
  leveldb::Status Flush() override { return leveldb::Status::OK(); }

  std::string bytes;
};

/// The footer alone has no checksum, and LevelDB takes as much memory as it asks for.
void checkFooter(llvm::StringRef bytes) {
  constexpr size_t footerSize = 48;
  require(bytes.size() >= footerSize, "it is cut short");
  const char *at = bytes.end() - footerSize;
  for (int offsetsAndSizes = 0; offsetsAndSizes < 4; ++offsetsAndSizes)
    require(protozero::decode_varint(&at, bytes.end()) <= bytes.size(),
            "it is cut short, or its footer is damaged");
}

BundleIndex parseTable(llvm::StringRef bytes) {
  checkFooter(bytes);
  TableSource source(bytes);
  leveldb::Options options;
  options.paranoid_checks = true;
  leveldb::Table *opened = nullptr;
  leveldb::Status status = leveldb::Table::Open(options, &source, bytes.size(), &opened);
  std::unique_ptr<leveldb::Table> table(opened);
  require(status.ok(), "{0}", status.ToString());

  leveldb::ReadOptions reading;
  reading.verify_checksums = true;
  std::unique_ptr<leveldb::Iterator> row(table->NewIterator(reading));
  BundleIndex index{.numShards = -1};
  for (row->SeekToFirst(); row->Valid(); row->Next()) {
    pbf_reader value(row->value().data(), row->value().size());
    if (row->key().empty())
      index.numShards = parseHeader(value);
    else
      index.entries.try_emplace(row->key().ToString(), parseEntry(value));
  }
  require(row->status().ok(), "{0}", row->status().ToString());
  require(index.numShards >= 0, "it has no header");
  return index;
}

} // namespace

BundleIndex BundleIndex::parse(llvm::StringRef bytes) {
  try {
    return parseTable(bytes);
  } catch (const protozero::exception &error) {
    fault("a record is damaged ({0})", error.what());
  }
}

std::string BundleIndex::serialize() const {
  leveldb::Options options;
  options.compression = leveldb::kNoCompression;
  TableSink sink;
  leveldb::TableBuilder table(options, &sink);
  std::string header = integerMessage({{NumShards, numShards, 0}});
  pbf_writer(header).add_message(Version, integerMessage({{Producer, formatVersion, 0}}));
  table.Add("", header);
  auto rows = llvm::to_vector(llvm::make_pointer_range(entries));
  llvm::sort(rows, [](const auto *a, const auto *b) { return a->first < b->first; });
  for (const auto *row : rows)
    table.Add(row->first, serializeEntry(row->second));
  leveldb::Status status = table.Finish();
  require(status.ok(), "{0}", status.ToString());
  return std::move(sink.bytes);
}

int32_t dataTypeOf(DType dtype) {
  for (auto [dataType, candidate] : dataTypes)
    if (candidate == dtype)
      return dataType;
  throw Unsupported("tensors of type " + nameOf(dtype).str() + " cannot be saved");
}

DType dtypeOfDataType(int32_t dataType) {
  for (auto [candidate, dtype] : dataTypes)
    if (candidate == dataType)
      return dtype;
  throw Unsupported("TensorFlow's data type " + std::to_string(dataType) + " is not supported");
}

} // namespace shardcheck
