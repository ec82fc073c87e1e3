#include "ir/hlo/reader.h"

#include "ir/hlo/computation.h"
#include "support/error.h"
#include "support/text_file.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::hlo {
namespace {

/// Its ops are not registered, so that a dump may hold opcodes newer than this code.
class HloDialect final : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HloDialect)
  explicit HloDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<HloDialect>()) {
    allowUnknownOperations();
  }
  static constexpr llvm::StringLiteral getDialectNamespace() { return "hlo"; }
};

class ModuleReader {
public:
  ModuleReader(syntax::Cursor &cursor, StringAttr path)
      : cursor(cursor), state(cursor, path), builder(state.builder) {}

  OwningOpRef<ModuleOp> read() {
    module = ModuleOp::create(state.locations.locate(cursor.place()));
    readHeader();
    func::FuncOp entry, last;
    state.locations.readTables();
    do {
      const char *place = cursor.place();
      bool isEntry = cursor.consumeWord("ENTRY");
      if (isEntry && entry)
        syntax::failAt(place, "the module already has an ENTRY");
      last = readFunction(place);
      if (isEntry)
        entry = last;
      state.locations.readTables();
    } while (cursor.peek() != '\0');
    (entry ? entry : last).setPublic();
    return std::move(module);
  }

private:
  void readHeader() {
    if (!cursor.consumeWord("HloModule"))
      cursor.failExpecting("`HloModule`");
    (*module)->setAttr(module_key::name, builder.getStringAttr(cursor.name("the module's name")));
    int64_t partitions = 1, replicas = 1;
    while (cursor.consume(',')) {
      StringRef key = cursor.key();
      if (key == "num_partitions" || key == "replica_count") {
        const char *place = cursor.place();
        (key == "replica_count" ? replicas : partitions) = cursor.integer();
        syntax::countDevices({partitions, replicas}, place, cursor.limits);
      } else if (key == "frontend_attributes") {
        state.shardings.readMeshes();
      } else {
        cursor.rawValue();
      }
    }
    // A module that is not compiled yet has shardings, but only the default count.
    state.shardings.numPartitions = partitions > 1 ? partitions : 0;
    (*module)->setAttr(module_key::numPartitions, builder.getI64IntegerAttr(partitions));
    (*module)->setAttr(module_key::replicaCount, builder.getI64IntegerAttr(replicas));
  }

  func::FuncOp readFunction(const char *place) {
    StringRef name = cursor.name("a computation");
    // No name in HLO has a `$`, so this cannot clash with another.
    unsigned earlier = namesakes[name]++;
    std::string symbol = earlier == 0 ? name.str() : name.str() + "$" + llvm::utostr(earlier);
    auto function = func::FuncOp::create(state.locations.locate(place), symbol,
                                         builder.getFunctionType({}, {}));
    module->push_back(function);
    function.setPrivate();
    syntax::readComputation(state, function);
    state.computations[name] = function;
    return function;
  }

  syntax::Cursor &cursor;
  syntax::ModuleState state;
  Builder &builder;
  OwningOpRef<ModuleOp> module;
  llvm::DenseMap<StringRef, unsigned> namesakes;
};

/// Without a byte-order mark, and with every line ended by a newline alone.
StringAttr normalizedText(StringRef text, MLIRContext &context) {
  text.consume_front(byteOrderMark);
  if (!text.contains('\r'))
    return StringAttr::get(&context, text);
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i)
    if (!text.substr(i).starts_with("\r\n"))
      plain += text[i] == '\r' ? '\n' : text[i];
  return StringAttr::get(&context, plain);
}

} // namespace

bool looksLikeHlo(StringRef text) {
  text.consume_front(byteOrderMark);
  while (true) {
    text = text.ltrim();
    if (text.consume_front("//"))
      text = text.substr(text.find_first_of("\r\n"));
    else if (text.consume_front("/*"))
      text = text.split("*/").second;
    else
      return text.consume_front("HloModule") && (text.empty() || !llvm::isAlnum(text.front()));
  }
}

llvm::Expected<OwningOpRef<ModuleOp>> parseModule(StringRef text, StringRef name,
                                                  MLIRContext &context) {
  const Limits &bounds = limitsOf(&context);
  if (std::cmp_greater(text.size(), bounds.fileBytes.value))
    return makeError("{0}: {1}", name, bounds.fileBytes.exceededBy(llvm::utostr(text.size())));
  if (llvm::Error error = requireUtf8(text, name))
    return error;
  context.loadDialect<HloDialect, func::FuncDialect>();
  StringAttr plain = normalizedText(text, context);
  try {
    syntax::Cursor cursor(plain.getValue(), bounds);
    OwningOpRef<ModuleOp> module = ModuleReader(cursor, StringAttr::get(&context, name)).read();
    (*module)->setAttr(module_key::text, plain);
    return module;
  } catch (const syntax::SyntaxError &error) {
    auto [line, column] = syntax::LineCounter(plain.getValue()).lineAndColumn(error.place);
    return makeError("{0}:{1}:{2}: {3}", name, line, column, error.message);
  }
}

} // namespace shardcheck::hlo
