// Numbers are stored packed. Strings are stored as all lengths (varints), a checksum of the
// lengths, and then all bytes.

#include "frontends/tensorflow/checkpoint/tensor_record.h"

#include "reference/tensor/tensor_bytes.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"

#include <isa-l/crc.h>

namespace shardcheck {
namespace {

class Checksum {
public:
  void add(llvm::StringRef bytes) {
    // The library counts in an int, and does not write to the buffer.
    constexpr size_t chunk = size_t{1} << 30;
    for (; !bytes.empty(); bytes = bytes.substr(chunk))
      state = crc32_iscsi(const_cast<unsigned char *>(bytes.bytes_begin()),
                          static_cast<int>(std::min(bytes.size(), chunk)), state);
  }
  /// Adds a word, and gives its bytes.
  std::string addWord(uint32_t word) {
    std::string bytes(4, '\0');
    llvm::support::endian::write32le(bytes.data(), word);
    add(bytes);
    return bytes;
  }
  /// CRC-32C, masked as LevelDB and TensorFlow store it.
  uint32_t masked() const { return std::rotr(~state, 15) + 0xa282ead8; }

private:
  uint32_t state = ~uint32_t{0};
};

Tensor parseStrings(llvm::StringRef bytes, ShapeRef shape, Checksum &checksum) {
  size_t count = numElements(shape);
  require(count <= bytes.size(), "its data is too short for {0} strings", count);
  std::vector<uint64_t> lengths(count);
  for (uint64_t &length : lengths) {
    unsigned used = 0;
    const char *error = nullptr;
    length = llvm::decodeULEB128(bytes.bytes_begin(), &used, bytes.bytes_end(), &error);
    require(!error, "the length of a string is damaged");
    bytes = bytes.drop_front(used);
    checksum.addWord(length);
  }
  require(bytes.consume_front(checksum.addWord(checksum.masked())),
          "the lengths of its strings do not match their checksum");
  checksum.add(bytes);
  std::vector<std::string> strings;
  for (uint64_t length : lengths) {
    require(length <= bytes.size(), "a string is cut short");
    strings.push_back(bytes.take_front(length).str());
    bytes = bytes.drop_front(length);
  }
  return {DType::String, shape, std::move(strings)};
}

} // namespace

uint32_t appendRecord(std::string &data, const Tensor &tensor) {
  Checksum checksum;
  auto append = [&](llvm::StringRef bytes) {
    checksum.add(bytes);
    data += bytes;
  };
  if (tensor.kind() != Kind::String) {
    append(tensorToBytes(tensor));
    return checksum.masked();
  }
  llvm::raw_string_ostream lengths(data);
  for (const std::string &text : tensor.strings()) {
    llvm::encodeULEB128(text.size(), lengths);
    checksum.addWord(text.size());
  }
  data += checksum.addWord(checksum.masked());
  llvm::for_each(tensor.strings(), append);
  return checksum.masked();
}

Tensor parseRecord(llvm::StringRef bytes, DType dtype, ShapeRef shape, uint32_t checksum) {
  Checksum actual;
  if (dtype != DType::String)
    actual.add(bytes);
  Tensor tensor = dtype == DType::String ? parseStrings(bytes, shape, actual)
                                         : tensorFromBytes(dtype, shape, bytes);
  require(actual.masked() == checksum, "its data does not match its checksum");
  return tensor;
}

} // namespace shardcheck
