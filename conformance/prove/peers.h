#pragma once

#include "reference/mesh/groups.h"
#include "reference/symbolic/symbolic_tensor.h"

namespace shardcheck::proving {

/// Each device's view of the other members of its group.
class Peers {
public:
  /// Throws `Unsupported` if the groups differ in size.
  Peers(symbolic::TermPool &pool, Groups division);

  int64_t size() const { return std::ssize(groups.members.front()); }
  llvm::ArrayRef<std::vector<int64_t>> members() const { return groups.members; }
  int64_t memberOf(int64_t device, int64_t place) const {
    return groups.members[groups.placeOf[device].first][place];
  }
  symbolic::Term ownPlace() const;

  /// For a collective in which the places mean nothing, or are given by something else.
  Peers sortedBy(llvm::function_ref<Shape(int64_t device)> keyOf) const;
  /// The tensor of the member at each place, which is a new last axis.
  symbolic::SymbolicTensor stacked(const symbolic::SymbolicTensor &tensor) const;

private:
  symbolic::Term entryOfMember(symbolic::Term table, symbolic::Term place) const;

  symbolic::TermPool &pool;
  Groups groups;
};

/// The option at a place, where the first option is for the place `first`.
symbolic::Term optionAt(symbolic::Index options, symbolic::Term place, int64_t first = 0);

} // namespace shardcheck::proving
