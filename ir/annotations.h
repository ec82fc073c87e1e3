#pragma once

#include "shardcheck/ir/layout.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Location.h"

namespace shardcheck {

/// The attributes in which DTensor records meshes, layouts and shapes.
namespace annotation {
inline constexpr llvm::StringLiteral argLayout = "tf._layout";
inline constexpr llvm::StringLiteral argMesh = "tf._mesh";
inline constexpr llvm::StringLiteral argGlobalShape = "tf._global_shape";
inline constexpr llvm::StringLiteral defaultLayout = "tf._default_layout";
inline constexpr llvm::StringLiteral defaultMesh = "tf._default_mesh";
inline constexpr llvm::StringLiteral resourceLocalShape = "tf._assigned_resource_local_shape";
inline constexpr llvm::StringLiteral mesh = "_mesh";
inline constexpr llvm::StringLiteral layout = "_layout";
inline constexpr llvm::StringLiteral globalShape = "_global_shape";
inline constexpr llvm::StringLiteral meshCoordinates = "_mesh_coordinates";
inline constexpr llvm::StringLiteral inferredResourceIndices = "_inferred_resource_indices";
inline constexpr llvm::StringLiteral inferredResourceLayouts = "_inferred_resource_layouts";
inline constexpr llvm::StringLiteral shapeInputIndices = "_shape_input_indices";
inline constexpr llvm::StringLiteral shapeInputLayout = "_shape_input_layout";
inline constexpr llvm::StringLiteral fromArgIndex = "dtensor.from_arg_index";
/// Marks a collective that is there to make devices wait: it has effects, and keeps its place.
inline constexpr llvm::StringLiteral barrier = "dtensor.barrier";
/// On an expanded module: by op name, how often an operand was gathered for want of a better way.
inline constexpr llvm::StringLiteral gatherFallbacks = "dtensor.gather_fallbacks";
/// On a collective, if asked for: the name of the op that needs it, and in words what for.
inline constexpr llvm::StringLiteral causeOp = "dtensor.cause_op";
inline constexpr llvm::StringLiteral cause = "dtensor.cause";
} // namespace annotation

/// The layout in a string or a `#dtensor.layout`. A null attribute gives the empty layout.
llvm::Expected<Layout> layoutFromAttr(mlir::Attribute attr);
/// The same, with the error reported at `loc`.
mlir::FailureOr<Layout> layoutFromAttr(mlir::Attribute attr, mlir::Location loc);

/// The mesh in a string or a `#dtensor.mesh`. A null attribute or "" gives the empty mesh.
llvm::Expected<Mesh> meshFromAttr(mlir::Attribute attr);
/// The same, with the error reported at `loc`.
mlir::FailureOr<Mesh> meshFromAttr(mlir::Attribute attr, mlir::Location loc);

/// For a search through attributes of any meaning: absent if this one is something else.
std::optional<Layout> asLayout(mlir::Attribute attr);
std::optional<Mesh> asMesh(mlir::Attribute attr);

/// Fails, with the place, on the first layout or mesh in a module that cannot be read.
llvm::Error verifyAnnotations(mlir::Operation *module);
/// As `layoutFromAttr` and `meshFromAttr`, for an annotation in a module that has passed that.
Layout verifiedLayout(mlir::Attribute attr);
Mesh verifiedMesh(mlir::Attribute attr);

/// A layout as a string attribute.
mlir::StringAttr layoutToString(mlir::MLIRContext *context, const Layout &layout);

/// A mesh as a string attribute.
mlir::StringAttr meshToString(mlir::MLIRContext *context, Mesh mesh);

/// Sets `_layout`, one string per result.
void setResultLayouts(mlir::Operation *op, llvm::ArrayRef<Layout> layouts);

/// What `_layout` on the defining op says about a value; the empty layout if it says nothing.
llvm::Expected<Layout> readRecordedLayout(mlir::Value value);
/// The same, with the error reported at the value.
mlir::FailureOr<Layout> recordedLayoutOrReport(mlir::Value value);
/// The same, in a module that has passed `verifyAnnotations`.
Layout recordedLayout(mlir::Value value);

} // namespace shardcheck
