#include "shardcheck/ir/layout.h"

#include "support/error.h"

#include "llvm/ADT/StringExtras.h"

#include <mutex>
#include <set>

namespace shardcheck {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral emptyLayoutText = "empty_layout";

StringRef prefixOf(Layout::Kind kind) {
  switch (kind) {
  case Layout::Kind::Static:
    return "sharding_specs:";
  case Layout::Kind::Parted:
    return "parted:";
  case Layout::Kind::Maximal:
    return "maximal:";
  }
  llvm_unreachable("a layout of no kind");
}

llvm::Expected<Layout> parseUnlabelled(StringRef text, const Limit &limit) {
  std::optional<Layout::Kind> kind;
  for (auto candidate : {Layout::Kind::Static, Layout::Kind::Parted, Layout::Kind::Maximal})
    if (!kind && text.consume_front(prefixOf(candidate)))
      kind = candidate;
  auto [specList, meshText] = text.split(' ');
  meshText = meshText.ltrim();
  meshText.consume_front("mesh:");
  if (!kind || meshText.empty())
    return makeError("Expected 2 items but found {0} in place of 'sharding_specs:SPEC,SPEC,' and "
                     "'mesh:MESH'",
                     int{kind.has_value()} + int{!meshText.empty()});
  llvm::Expected<Mesh> mesh = Mesh::parse(meshText, limit);
  if (!mesh)
    return mesh.takeError();

  llvm::SmallVector<StringRef> names;
  specList.split(names, ',', -1, /*KeepEmpty=*/false);
  bool oldScalar = names.size() == 1 && names[0] == "scalar" && !mesh->dimIndex("scalar");
  if (oldScalar || kind == Layout::Kind::Maximal)
    names.clear();
  Layout layout(*mesh, llvm::map_to_vector(names, Spec::named), *kind);
  if (llvm::Error error = layout.verify())
    return error;
  return layout;
}

} // namespace

Spec Spec::named(StringRef name) {
  for (Spec keyword : {unsharded(), any(), match()})
    if (keyword.name() == name)
      return keyword;
  static std::mutex mutex;
  static std::set<std::string, std::less<>> interned;
  std::scoped_lock lock(mutex);
  auto known = interned.find(std::string_view(name));
  return Spec(&*(known != interned.end() ? known : interned.emplace(name).first));
}

llvm::Expected<Layout> Layout::parse(StringRef text, const Limit &limit) {
  text = text.trim();
  if (text == emptyLayoutText)
    return Layout();
  llvm::Expected<Layout> layout = parseUnlabelled(text, limit);
  if (!layout)
    return makeError("bad layout '{0}': {1}", text, llvm::toString(layout.takeError()));
  return layout;
}

Layout Layout::replicated(Mesh mesh, int64_t rank) {
  return mesh.isSingleDevice() ? Layout(mesh, {}, Kind::Maximal) : Layout(mesh, Specs(rank));
}

llvm::Error Layout::verify() const {
  if (isMaximal() && theMesh.numDevices() != 1)
    return makeError("a maximal layout needs a mesh of one device");
  for (auto [axis, spec] : llvm::enumerate(theSpecs)) {
    if (!spec.isSharded())
      continue;
    if (!theMesh.dimIndex(spec.name()))
      return makeError("'{0}' is not a dimension of mesh {1}", spec.name(), theMesh.describe());
    if (llvm::is_contained(specs().take_front(axis), spec))
      return makeError("mesh dimension '{0}' is used twice", spec.name());
  }
  return llvm::Error::success();
}

std::string Layout::str() const {
  if (isEmpty() && theSpecs.empty())
    return emptyLayoutText.str();
  std::string text = prefixOf(theKind).str() + (isMaximal() ? "true," : "");
  for (Spec spec : theSpecs)
    text.append(spec.name()).push_back(',');
  return text + " mesh:" + theMesh.str();
}

std::string Layout::describe() const {
  return llvm::join(
      llvm::map_range(theSpecs,
                      [](Spec spec) { return spec.isUnsharded() ? StringRef("*") : spec.name(); }),
      ",");
}

bool Layout::isReplicated() const {
  return llvm::none_of(theSpecs, [](Spec spec) { return spec.isSharded(); });
}

bool Layout::isConcrete() const {
  return llvm::none_of(theSpecs, [](Spec spec) { return spec.isAny() || spec.isMatch(); });
}

std::optional<int64_t> Layout::axisOf(Spec spec) const {
  const auto *found = llvm::find(theSpecs, spec);
  if (!spec.isSharded() || found == theSpecs.end())
    return std::nullopt;
  return found - theSpecs.begin();
}

Layout Layout::withSpec(int64_t axis, Spec spec) const {
  Layout changed = *this;
  changed.theSpecs[axis] = spec;
  return changed;
}

} // namespace shardcheck
