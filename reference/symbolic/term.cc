#include "reference/symbolic/term.h"

#include "reference/symbolic/integers.h"
#include "reference/symbolic/linear_form.h"
#include "support/process/workers.h"

#include "llvm/Support/xxhash.h"

namespace shardcheck::symbolic {
namespace {

/// Terms are walked by recursion.
constexpr uint32_t deepestTerm = 1500;
constexpr size_t mostBytesOfTerms = size_t{3} << 29;

template <typename T> llvm::ArrayRef<uint8_t> bytesOf(llvm::ArrayRef<T> values) {
  return {reinterpret_cast<const uint8_t *>(values.data()), values.size() * sizeof(T)};
}

uint32_t hashOf(const TermNode &node) {
  uint64_t hash = static_cast<uint64_t>(node.kind);
  auto mix = [&](Integer value) {
    hash =
        (std::rotl(hash, 23) ^ static_cast<uint64_t>(value ^ (value >> 63))) * 0x9E3779B97F4A7C15;
  };
  mix(node.number);
  mix(node.symbol ? node.symbol->id : node.function ? node.function->id : 0);
  mix(node.is(TermKind::Variable) ? node.high : 0);
  for (Term operand : node.operands)
    mix(operand->id);
  llvm::for_each(node.factors, mix);
  if (!node.table.empty())
    mix(llvm::xxh3_64bits(bytesOf(node.table)));
  return hash >> 32;
}

/// Bounds on a branch of a choice, which its condition may tighten, as in a maximum.
std::pair<Integer, Integer> boundsWhere(Term branch, Term condition, bool holds) {
  std::pair bounds(branch->low, branch->high);
  if (!condition->is(TermKind::NonNegative) || branch->dependsOnDeviceAlone())
    return bounds;
  LinearForm slack(condition->operands.front());
  if (!holds)
    slack = LinearForm(*branch->pool, -1).add(slack, -1);
  bounds.first = std::max(bounds.first, LinearForm(branch).add(slack, -1).bounds().first);
  bounds.second = std::min(bounds.second, LinearForm(branch).add(slack, 1).bounds().second);
  return bounds;
}

std::pair<Integer, Integer> boundsOf(const TermNode &node) {
  switch (node.kind) {
  case TermKind::Constant:
    return {node.number, node.number};
  case TermKind::Table:
    return {0, *llvm::max_element(node.table)};
  case TermKind::Variable:
    return {0, node.high};
  case TermKind::Sum:
    return LinearForm(&node).bounds();
  case TermKind::Quotient:
    return {floorDivide(node.operands[0]->low, node.number),
            floorDivide(node.operands[0]->high, node.number)};
  case TermKind::Choice: {
    auto yes = boundsWhere(node.operands[1], node.operands[0], true);
    auto no = boundsWhere(node.operands[2], node.operands[0], false);
    return {std::min(yes.first, no.first), std::max(yes.second, no.second)};
  }
  case TermKind::Read:
    return {node.symbol->low, node.symbol->high};
  case TermKind::Apply:
    return rangeOf(node.function->dtype);
  case TermKind::Fold:
    return rangeOf(node.dtype);
  default:
    return {0, 1};
  }
}

void summarizeOperands(TermNode &node) {
  node.readsDevice = node.is(TermKind::Table);
  node.readsData = node.symbol && node.symbol->role != Symbol::Role::Constant;
  node.variables = node.is(TermKind::Variable) ? VariableSet{1} << node.number : 0;
  for (Term operand : node.operands) {
    node.variables |= operand->variables;
    node.endOfBound = std::max(node.endOfBound, operand->endOfBound);
    node.depth = std::max(node.depth, operand->depth + 1);
    node.computations = std::max(node.computations, operand->computations);
    node.readsDevice |= operand->readsDevice;
    node.readsData |= operand->readsData;
  }
  node.computations += node.is(TermKind::Apply) || node.is(TermKind::Fold);
  if (node.binds()) {
    VariableSet bound = variablesOf(node.operands.drop_front());
    node.variables &= ~bound;
    node.endOfBound = std::max<unsigned>(node.endOfBound, std::bit_width(bound));
  }
}

} // namespace

std::pair<Integer, Integer> rangeOf(DType dtype) {
  if (dtype == DType::Bool)
    return {0, 1};
  Integer count = Integer{1} << (dtype == DType::Resource ? 64 : 8 * byteWidth(dtype));
  return isUnsigned(dtype) ? std::pair(Integer{0}, count - 1)
                           : std::pair(-count / 2, (count / 2) - 1);
}

Integer integerAt(const Tensor &tensor, int64_t position) {
  int64_t bits = tensor.ints()[position];
  return tensor.dtype() == DType::U64 ? Integer{static_cast<uint64_t>(bits)} : Integer{bits};
}

VariableSet variablesOf(Index terms) {
  VariableSet variables = 0;
  for (Term term : terms)
    variables |= term->variables;
  return variables;
}

bool TermPool::NodeInfo::isEqual(Term a, Term b) {
  auto isMark = [](Term term) { return term == getEmptyKey() || term == getTombstoneKey(); };
  if (a == b || isMark(a) || isMark(b))
    return a == b;
  return a->hash == b->hash && a->kind == b->kind && a->number == b->number &&
         a->dtype == b->dtype && a->symbol == b->symbol && a->function == b->function &&
         a->operands == b->operands && a->factors == b->factors && a->table == b->table &&
         (!a->is(TermKind::Variable) || a->high == b->high);
}

void TermPool::spend(int64_t steps) {
  if (StopRequest::cutsWorkShort())
    throw OutOfSteps();
  stepsLeft -= steps;
  if (stepsLeft < 0)
    throw OutOfSteps();
}

Term TermPool::intern(TermNode node) {
  constexpr int64_t entriesPerStep = 32;
  spend(1 + (std::ssize(node.table) / entriesPerStep));
  node.hash = hashOf(node);
  if (auto found = nodes.find(&node); found != nodes.end())
    return *found;
  if (allocator.getBytesAllocated() > mostBytesOfTerms)
    throw OutOfSteps();
  node.pool = this;
  summarizeOperands(node);
  if (node.depth > deepestTerm)
    throw Unsupported("an element goes through too many choices to follow");
  if (node.isInteger)
    std::tie(node.low, node.high) = boundsOf(node);
  node.operands = node.operands.copy(allocator);
  node.factors = node.factors.copy(allocator);
  node.table = node.table.copy(allocator);
  node.id = nodes.size();
  return *nodes.insert(new (allocator) TermNode(node)).first;
}

Term TermPool::real(double value) {
  double plain = std::isnan(value) ? NAN : value + 0.0;
  return intern(
      {.kind = TermKind::Real, .isInteger = false, .number = std::bit_cast<uint64_t>(plain)});
}

Term TermPool::variable(unsigned number, Integer size) {
  return size <= 1 ? constant(0)
                   : intern({.kind = TermKind::Variable, .number = number, .high = size - 1});
}

Terms TermPool::axes(ShapeRef shape) {
  if (shape.size() > firstOpenVariable)
    throw Unsupported("a tensor has too many axes");
  Terms index;
  for (auto [axis, size] : llvm::enumerate(shape))
    index.push_back(variable(axis, size));
  return index;
}

Term TermPool::perDevice(llvm::function_ref<Integer(int64_t)> valueOn) {
  auto values = llvm::map_to_vector<16>(llvm::seq(devices), valueOn);
  auto [least, most] = std::ranges::minmax(values);
  if (least == most)
    return constant(least);
  if (most - least > INT64_MAX)
    throw Unsupported("the devices' numbers lie too far apart");
  auto offsets =
      llvm::map_to_vector<16>(values, [&](Integer x) { return static_cast<int64_t>(x - least); });
  Term table = intern({.kind = TermKind::Table, .table = offsets});
  Integer one = 1;
  return least == 0
             ? table
             : intern({.kind = TermKind::Sum, .number = least, .operands = table, .factors = one});
}

const Symbol *TermPool::symbol(Symbol::Role role, std::string name, DType dtype) {
  Symbol &symbol = symbols.emplace_back(role, std::move(name), dtype);
  symbol.id = symbols.size();
  if (isIntegral(dtype))
    std::tie(symbol.low, symbol.high) = rangeOf(dtype);
  return &symbol;
}

const Symbol *TermPool::constantSymbol(const Tensor &elements) {
  std::string key(1, static_cast<char>(elements.dtype() == DType::U64));
  key += static_cast<char>(isIntegral(elements.dtype()) ? Kind::Integer : elements.kind());
  elements.visit([&]<typename T>(llvm::ArrayRef<T> values) {
    if constexpr (std::is_same_v<T, std::string>)
      for (const std::string &text : values)
        key += std::to_string(text.size()) + ":" + text;
    else if constexpr (std::is_same_v<T, TensorList>)
      throw Unsupported("a constant list is not supported");
    else
      key += llvm::toStringRef(bytesOf(values));
  });
  const Symbol *&known = constants[key];
  if (known)
    return known;
  known = symbol(Symbol::Role::Constant, "constant", elements.dtype());
  Symbol &made = symbols.back();
  made.elements = elements;
  std::swap(made.low, made.high);
  for (int64_t at = 0; isIntegral(made.dtype) && at < elements.size(); ++at) {
    made.low = std::min(made.low, integerAt(elements, at));
    made.high = std::max(made.high, integerAt(elements, at));
  }
  return known;
}

Term TermPool::read(const Symbol *symbol, Index index) {
  if (const Tensor &elements = symbol->elements; elements && index[0]->dependsOnDeviceAlone()) {
    auto positionOn = [&](int64_t device) {
      return static_cast<int64_t>(
          std::clamp<Integer>(index[0]->valueOn(device), 0, elements.size() - 1));
    };
    if (isIntegral(symbol->dtype))
      return perDevice([&](int64_t device) { return integerAt(elements, positionOn(device)); });
    if (elements.kind() == Kind::Real && !index[0]->readsDevice)
      return real(elements.reals()[positionOn(0)]);
  }
  return intern({.kind = TermKind::Read,
                 .isInteger = isIntegral(symbol->dtype),
                 .symbol = symbol,
                 .operands = index});
}

Term TermPool::unknown(DType dtype, Index index) {
  Terms operands(index);
  operands.push_back(device());
  return read(symbol(Symbol::Role::Unknown, "unknown", dtype), operands);
}

const Function *TermPool::function(Function::Law law, DType dtype) {
  static constexpr const char *names[] = {"",         "sum",      "difference", "product",
                                          "quotient", "negation", "larger",     "smaller"};
  dtype = isIntegral(dtype) ? dtype : DType::F64;
  char key[] = {'\0', static_cast<char>(law), static_cast<char>(dtype)};
  auto [entry, isNew] = functions.try_emplace(llvm::StringRef(key, sizeof(key)));
  if (isNew)
    entry->second = {law, dtype, names[static_cast<size_t>(law)], functions.size()};
  return &entry->second;
}

const Function *TermPool::opaqueFunction(llvm::StringRef key, llvm::StringRef name, DType dtype) {
  auto [entry, isNew] = functions.try_emplace((nameOf(dtype) + " " + key).str());
  if (isNew)
    entry->second = {Function::Law::Opaque, dtype, name.str(), functions.size()};
  return &entry->second;
}

const Function *TermPool::contest(llvm::StringRef key, Index start) {
  std::string whole = "contest " + key.str();
  for (Term term : start)
    whole += " " + std::to_string(term->id);
  auto [entry, isNew] = functions.try_emplace(whole);
  if (isNew)
    entry->second = {Function::Law::Contend, DType::F64, "tuple", functions.size(), Terms(start)};
  return &entry->second;
}

const Function *TermPool::partOf(const Function *contest, unsigned component, DType dtype) {
  auto [entry, isNew] =
      functions.try_emplace(llvm::formatv("part {0} {1}", contest->id, component).str());
  if (isNew)
    entry->second = {Function::Law::Part,
                     dtype,
                     "part" + std::to_string(component),
                     functions.size(),
                     {},
                     contest,
                     component};
  return &entry->second;
}

OpenVariables::OpenVariables(TermPool &pool, ShapeRef sizes) : pool(pool), first(pool.nextOpen) {
  unsigned next = first;
  for (int64_t size : sizes) {
    if (size > 1 && next == firstBoundVariable)
      throw Unsupported("a sum runs over too many axes");
    terms.push_back(pool.variable(size > 1 ? next++ : 0, size));
  }
  pool.nextOpen = next;
}

} // namespace shardcheck::symbolic
