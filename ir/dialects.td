// The types, attributes and structural ops of TensorFlow's dialects. `tf` ops are in `ops/`.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class TensorFlowDialect<string dialectName> : Dialect {
  let name = dialectName;
  let cppNamespace = "::shardcheck::" # dialectName;
}

def TfTypeDialect : TensorFlowDialect<"tf_type"> {
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def StringType : TypeDef<TfTypeDialect, "String"> { let mnemonic = "string"; }

class TypeWithSubtypes<string name, string keyword> : TypeDef<TfTypeDialect, name> {
  let mnemonic = keyword;
  let parameters = (ins OptionalArrayRefParameter<"::mlir::TensorType">:$subtypes);
  let assemblyFormat = "(`<` $subtypes^ `>`)?";
}

def ResourceType : TypeWithSubtypes<"Resource", "resource">;
def VariantType : TypeWithSubtypes<"Variant", "variant">;

def ShapeAttr : AttrDef<TfTypeDialect, "Shape"> {
  let summary = "a shape whose dimensions may be `ShapedType::kDynamic`, or no rank at all";
  let mnemonic = "shape";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "bool":$unranked);
  let hasCustomAssemblyFormat = 1;
}

def FuncAttr : AttrDef<TfTypeDialect, "Func"> {
  let summary = "a function, with attributes to instantiate it";
  let mnemonic = "func";
  let parameters = (ins "::mlir::SymbolRefAttr":$name, "::mlir::DictionaryAttr":$attrs);
  let assemblyFormat = "`<` $name `,` $attrs `>`";
}

def DTensorDialect : TensorFlowDialect<"dtensor"> {
  let extraClassDeclaration = [{
    ::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &, ::mlir::Type) const override;
    void printAttribute(::mlir::Attribute, ::mlir::DialectAsmPrinter &) const override;

    /// Mesh and layout strings are long and repeat, so each is read and written once per context.
    ::llvm::DenseMap<::mlir::Attribute, ::mlir::Attribute> valueOfString, stringOfValue;
    ::std::mutex stringCacheMutex;
  }];
}

def MeshAttr : AttrDef<DTensorDialect, "Mesh"> {
  let attrName = "dtensor.mesh";
  let parameters = (ins "::shardcheck::Mesh":$value);
}

def LayoutAttr : AttrDef<DTensorDialect, "Layout"> {
  let attrName = "dtensor.layout";
  let parameters = (ins AttrParameter<"::shardcheck::Layout", "",
                                      "const ::shardcheck::Layout &">:$value);
}

def TfDeviceDialect : TensorFlowDialect<"tf_device">;

def ClusterOp : Op<TfDeviceDialect, "cluster", [SingleBlock, RecursiveMemoryEffects]> {
  let summary = "a region that runs on one mesh or device, and may use values from above";
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasVerifier = 1;
}

def LaunchOp : Op<TfDeviceDialect, "launch", [SingleBlock, RecursiveMemoryEffects]> {
  let summary = "a region that runs on a named device";
  let arguments = (ins StrAttr:$device);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
}

def ClusterFuncOp : Op<TfDeviceDialect, "cluster_func"> {
  let summary = "a cluster whose region was outlined";
  let arguments = (ins FlatSymbolRefAttr:$func, Variadic<AnyType>:$args);
  let results = (outs Variadic<AnyType>:$results);
}

def ReplicateOp : Op<TfDeviceDialect, "replicate",
    [SingleBlockImplicitTerminator<"ReturnOp">, RecursiveMemoryEffects]> {
  let summary = "a region that runs once on each of `n` replicas";
  let description = [{
    Replicated arguments come first, and have an operand for each replica. A packed argument has one
    operand for all. Results are ordered by returned value, then by replica.
  }];
  let arguments = (ins Variadic<AnyType>:$inputs, ConfinedAttr<I32Attr, [IntMinValue<2>]>:$n);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let extraClassDeclaration = [{
    unsigned getNumReplicatedArguments();
    ::mlir::OperandRange getOperandsOf(::mlir::BlockArgument argument);
  }];
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
}

def ReturnOp : Op<TfDeviceDialect, "return", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def TfExecutorDialect : TensorFlowDialect<"tf_executor"> {
  let useDefaultTypePrinterParser = 1;
}

def ControlType : TypeDef<TfExecutorDialect, "Control"> { let mnemonic = "control"; }

def GraphOp : Op<TfExecutorDialect, "graph", [SingleBlock]> {
  let summary = "islands that run in any order that their data and control operands allow";
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def IslandOp : Op<TfExecutorDialect, "island", [SingleBlock, HasParent<"GraphOp">,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let summary = "ops that run in order, once the control operands are ready";
  let arguments = (ins Variadic<ControlType>:$controlInputs);
  let results = (outs Variadic<AnyType>:$outputs, ControlType:$control);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def YieldOp : Op<TfExecutorDialect, "yield", [Terminator, HasParent<"IslandOp">]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "($values^ `:` type($values))? attr-dict";
}

def FetchOp : Op<TfExecutorDialect, "fetch", [Terminator, HasParent<"GraphOp">]> {
  let summary = "the graph's results, then the control tokens that must be ready";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "($values^ `:` type($values))? attr-dict";
}
