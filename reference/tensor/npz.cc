#include "reference/tensor/npz.h"

#include "reference/tensor/tensor_bytes.h"
#include "support/error.h"
#include "support/whole_file.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Regex.h"

#include <deque>
#include <zip.h>

namespace shardcheck {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral magic = "\x93NUMPY";
/// `V2` is what NumPy makes of the bfloat16 of JAX and of TensorFlow.
constexpr std::pair<llvm::StringLiteral, DType> typeCodes[] = {
    {"b1", DType::Bool}, {"i1", DType::I8},  {"i2", DType::I16},   {"i4", DType::I32},
    {"i8", DType::I64},  {"u1", DType::U8},  {"u2", DType::U16},   {"u4", DType::U32},
    {"u8", DType::U64},  {"f2", DType::F16}, {"f4", DType::F32},   {"f8", DType::F64},
    {"V2", DType::BF16}, {"c8", DType::C64}, {"c16", DType::C128},
};

StringRef field(StringRef header, const char *pattern) {
  llvm::SmallVector<StringRef, 2> groups;
  require(llvm::Regex(pattern).match(header, &groups), "the array's header cannot be read");
  return groups[1];
}

Shape parseShape(StringRef sizes) {
  Shape shape;
  for (StringRef size : llvm::split(sizes, ','))
    if (!size.trim().empty())
      require(!size.trim().getAsInteger(10, shape.emplace_back()), "the shape cannot be read");
  return shape;
}

/// One character at a time, since a converter of whole strings takes U+FEFF for a byte-order mark.
std::string utf8Of(StringRef utf32, llvm::endianness order) {
  std::string text;
  for (; !utf32.empty(); utf32 = utf32.drop_front(4)) {
    std::array<char, UNI_MAX_UTF8_BYTES_PER_CODE_POINT> bytes{};
    char *end = bytes.data();
    require(llvm::ConvertCodePointToUTF8(llvm::support::endian::read32(utf32.data(), order), end),
            "a string is not Unicode");
    text.append(bytes.data(), end);
  }
  return text;
}

/// NumPy pads each string with zeros to one width, in bytes (`S`) or in UTF-32 (`U`).
Tensor parseStrings(StringRef code, llvm::endianness order, ShapeRef shape, StringRef data) {
  uint32_t length = 0;
  require(!code.drop_front().getAsInteger(10, length), "the dtype '{0}' cannot be read", code);
  size_t width = size_t{length} * (code.front() == 'U' ? 4 : 1);
  size_t count = numElements(shape);
  require(data.size() == llvm::SaturatingMultiply(count, width), "the data does not fit the shape");
  std::vector<std::string> strings(count);
  for (auto [index, text] : llvm::enumerate(strings)) {
    StringRef padded = data.substr(index * width, width);
    text = code.front() == 'U' ? utf8Of(padded, order) : padded.str();
    text.resize(StringRef(text).rtrim('\0').size());
  }
  return {DType::String, shape, std::move(strings)};
}

Tensor parseElements(StringRef descriptor, ShapeRef shape, StringRef data) {
  StringRef code = descriptor.ltrim("<>|=");
  bool isBigEndian = descriptor.starts_with(">");
  if (code.starts_with("S") || code.starts_with("U"))
    return parseStrings(code, isBigEndian ? llvm::endianness::big : llvm::endianness::little, shape,
                        data);
  require(code != "O", "the array holds pickled Python objects, which are never loaded; save text "
                       "as numpy.array(array.tolist()), and numbers with a numeric dtype");
  require(code != "V1" && code != "f1",
          "the file does not say which type of at most 8 bits this is; save "
          "array.astype('float32'), or 'int8'");
  const auto *known = llvm::find_if(typeCodes, [&](auto entry) { return entry.first == code; });
  require(known != std::end(typeCodes),
          "the dtype '{0}' is not supported; use numbers, bools or fixed-width strings",
          descriptor);
  if (!isBigEndian)
    return tensorFromBytes(known->second, shape, data);
  std::string swapped = data.str();
  size_t width = byteWidth(realPartOf(known->second));
  for (size_t at = 0; at + width <= swapped.size(); at += width)
    std::reverse(&swapped[at], &swapped[at + width]);
  return tensorFromBytes(known->second, shape, swapped);
}

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

llvm::Expected<Archive> openArchive(StringRef path) {
  int code = 0;
  Archive archive(zip_open(path.str().c_str(), ZIP_RDONLY, &code), zip_discard);
  if (archive)
    return archive;
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  std::string reason = zip_error_strerror(&error);
  zip_error_fini(&error);
  return makeError("{0}: cannot read it as an .npz file: {1}", path, reason);
}

std::string readEntry(zip_t *archive, const zip_stat_t &entry, const Limit &limit) {
  if (entry.size > static_cast<uint64_t>(limit.value))
    throw LimitExceeded(limit, llvm::utostr(entry.size));
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0),
                                                          zip_fclose);
  require(file != nullptr, "{0}", zip_strerror(archive));
  // Asking for a byte past the end makes the library check the checksum.
  std::string bytes(entry.size + 1, '\0');
  zip_int64_t count = zip_fread(file.get(), bytes.data(), bytes.size());
  bool isWhole = std::cmp_equal(count, entry.size) && zip_fread(file.get(), &bytes.back(), 1) == 0;
  require(isWhole, "the data is damaged");
  bytes.pop_back();
  return bytes;
}

llvm::Expected<std::string> zipped(const NamedTensors &arrays) {
  // The library writes nothing for an archive without entries, which is its end record alone.
  if (arrays.empty())
    return "PK\5\6" + std::string(18, '\0');
  std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Archive archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  if (!archive)
    return makeError("cannot start an archive");
  zip_source_keep(memory.get());
  zip_t *zip = archive.get();
  std::deque<std::string> contents;
  for (const auto &[name, tensor] : arrays) {
    try {
      contents.push_back(toNpy(tensor));
    } catch (const Fault &fault) {
      return makeError("{0}: {1}", name, fault.what());
    }
    zip_source_t *source =
        zip_source_buffer(zip, contents.back().data(), contents.back().size(), 0);
    zip_int64_t index = zip_file_add(zip, (name + ".npy").c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
      zip_source_free(source);
      return llvm::createStringError(zip_strerror(zip));
    }
    constexpr zip_uint16_t firstDayOf1980 = (1 << 5) | 1;
    zip_file_set_dostime(zip, index, 0, firstDayOf1980, 0);
    zip_set_file_compression(zip, index, ZIP_CM_STORE, 0);
  }
  if (zip_close(zip) != 0)
    return llvm::createStringError(zip_strerror(zip));
  std::ignore = archive.release();
  contents.clear();

  zip_stat_t whole;
  if (zip_source_stat(memory.get(), &whole) == 0 && zip_source_open(memory.get()) == 0)
    if (std::string bytes(whole.size, '\0');
        zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes))
      return bytes;
  return llvm::createStringError(zip_error_strerror(zip_source_error(memory.get())));
}

} // namespace

Tensor parseNpy(StringRef bytes) {
  require(bytes.consume_front(magic) && bytes.size() >= 6, "not a NumPy array");
  bool isFirstVersion = bytes.front() == 1;
  size_t length = isFirstVersion ? llvm::support::endian::read16le(bytes.data() + 2)
                                 : llvm::support::endian::read32le(bytes.data() + 2);
  bytes = bytes.drop_front(isFirstVersion ? 4 : 6);
  require(length <= bytes.size(), "the array's header is cut short");
  StringRef header = bytes.take_front(length);
  require(!header.contains("'descr': ["), "the array holds records; save each field by itself");
  StringRef descriptor = field(header, "'descr': *'([^']*)'");
  Shape shape = parseShape(field(header, R"('shape': *\(([^)]*)\))"));
  if (field(header, "'fortran_order': *(True|False)") == "False")
    return parseElements(descriptor, shape, bytes.drop_front(length));
  Shape reversed(llvm::reverse(shape));
  Tensor transposed = parseElements(descriptor, reversed, bytes.drop_front(length));
  Shape strides = stridesOf(reversed);
  return transposed.strided(shape, Shape(llvm::reverse(strides)));
}

std::string toNpy(const Tensor &tensor) {
  std::string descriptor;
  std::string data;
  if (tensor.kind() == Kind::String) {
    size_t width = 1;
    for (const std::string &text : tensor.strings())
      width = std::max(width, text.size());
    for (const std::string &text : tensor.strings())
      data += text + std::string(width - text.size(), '\0');
    descriptor = "|S" + llvm::utostr(width);
  } else {
    DType dtype = tensor.dtype() == DType::BF16 ? DType::F32 : tensor.dtype();
    data = tensorToBytes(tensor.retagged(dtype));
    descriptor = "<" + llvm::find_if(typeCodes, [&](auto entry) {
                         return entry.second == dtype;
                       })->first.str();
  }
  std::string header = "{'descr': '" + descriptor + "', 'fortran_order': False, 'shape': (";
  for (int64_t size : tensor.shape())
    header += llvm::itostr(size) + ", ";
  header += "), }";
  constexpr size_t preamble = magic.size() + 4;
  header.resize(llvm::alignTo(preamble + header.size() + 1, 64) - preamble - 1, ' ');
  header += '\n';
  std::string versionAndLength{1, 0, 0, 0};
  llvm::support::endian::write16le(&versionAndLength[2], header.size());
  return magic.str() + versionAndLength + header + data;
}

llvm::Expected<NamedTensors> readNpz(StringRef path, const Limits &limits) {
  TensorSizeCap cap(limits.tensorBytes);
  llvm::Expected<Archive> archive = openArchive(path);
  if (!archive)
    return archive.takeError();
  NamedTensors arrays;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive->get(), 0); ++index) {
    zip_stat_t entry;
    if (zip_stat_index(archive->get(), index, 0, &entry) != 0)
      return makeError("{0}: {1}", path, zip_strerror(archive->get()));
    StringRef name = entry.name;
    name.consume_back(".npy");
    try {
      arrays[name.str()] = parseNpy(readEntry(archive->get(), entry, limits.fileBytes));
    } catch (const Fault &fault) {
      return makeError("{0}: {1}: {2}", path, name, fault.what());
    }
  }
  return arrays;
}

llvm::Error writeNpz(StringRef path, const NamedTensors &arrays) {
  // In memory first: the library would put its file in the place of a link, a pipe or a device.
  llvm::Expected<std::string> bytes = zipped(arrays);
  if (!bytes)
    return makeError("{0}: {1}", path, llvm::toString(bytes.takeError()));
  return writeWholeFile(path, *bytes);
}

} // namespace shardcheck
