#pragma once

#include "shardcheck/ir/mesh.h"

#include "llvm/ADT/SmallVector.h"

namespace shardcheck {

/// How one tensor dimension is laid out: an interned mesh dimension's name or a keyword.
class Spec {
public:
  /// `unsharded`.
  Spec() : Spec(unsharded()) {}
  static Spec unsharded() { return Spec(&unshardedName); }
  /// No preference; only in requests.
  static Spec any() { return Spec(&anyName); }
  /// Keep the input's; only on `tf.Relayout`.
  static Spec match() { return Spec(&matchName); }
  /// A mesh dimension, or the keyword of that name.
  static Spec named(llvm::StringRef name);

  llvm::StringRef name() const { return *text; }
  bool isUnsharded() const { return text == &unshardedName; }
  bool isAny() const { return text == &anyName; }
  bool isMatch() const { return text == &matchName; }
  /// Names a mesh dimension, even one of size 1.
  bool isSharded() const { return !isUnsharded() && !isAny() && !isMatch(); }

  bool operator==(const Spec &) const = default;
  friend llvm::hash_code hash_value(Spec spec) { return llvm::hash_value(spec.text); }

private:
  explicit Spec(const std::string *text) : text(text) {}
  static inline const std::string unshardedName = "unsharded";
  static inline const std::string anyName = "any";
  static inline const std::string matchName = "match";

  const std::string *text;
};

using Specs = llvm::SmallVector<Spec, 5>;

/// A mesh, and a spec for each dimension of a tensor.
class Layout {
public:
  enum class Kind : uint8_t {
    Static,  ///< `sharding_specs:`, equal shards
    Parted,  ///< `parted:`, shards of uneven size
    Maximal, ///< `maximal:`, the whole tensor on one device; it has no specs
  };

  /// The empty layout, `empty_layout`.
  Layout() = default;
  /// Unchecked; `verify` tells whether the specs fit the mesh.
  Layout(Mesh mesh, llvm::ArrayRef<Spec> specs, Kind kind = Kind::Static)
      : theMesh(mesh), theSpecs(specs), theKind(kind) {}

  /// Reads any of TensorFlow's layout strings. The error says what is wrong with it.
  static llvm::Expected<Layout> parse(llvm::StringRef text, const Limit &limit = Limits().devices);
  /// Every device holds the whole tensor; maximal on a single-device mesh.
  static Layout replicated(Mesh mesh, int64_t rank);
  /// `any` in every dimension.
  static Layout anyOn(Mesh mesh, int64_t rank) { return {mesh, Specs(rank, Spec::any())}; }

  /// Fails if a spec is not a dimension of the mesh, or is used twice.
  llvm::Error verify() const;
  /// The string that `parse` reads back to this layout.
  std::string str() const;
  /// The specs alone, with `*` for unsharded: `x,*`.
  std::string describe() const;

  Mesh mesh() const { return theMesh; }
  Kind kind() const { return theKind; }
  llvm::ArrayRef<Spec> specs() const { return theSpecs; }
  Spec spec(int64_t axis) const { return theSpecs[axis]; }
  int64_t rank() const { return std::ssize(theSpecs); }
  int64_t numShards(int64_t axis) const {
    return spec(axis).isSharded() ? theMesh.dimSize(spec(axis).name()) : 1;
  }

  bool isEmpty() const { return theMesh.isEmpty(); }
  bool isMaximal() const { return theKind == Kind::Maximal; }
  /// No spec names a mesh dimension.
  bool isReplicated() const;
  /// No spec is `any` or `match`.
  bool isConcrete() const;
  /// The axis that a spec shards, if there is one.
  std::optional<int64_t> axisOf(Spec spec) const;

  Layout withSpec(int64_t axis, Spec spec) const;
  Layout withMesh(Mesh mesh) const { return {mesh, theSpecs, theKind}; }

  bool operator==(const Layout &) const = default;
  friend llvm::hash_code hash_value(const Layout &layout) {
    return llvm::hash_combine(layout.theMesh, llvm::hash_combine_range(layout.theSpecs),
                              layout.theKind);
  }

private:
  Mesh theMesh;
  Specs theSpecs;
  Kind theKind = Kind::Static;
};

} // namespace shardcheck
