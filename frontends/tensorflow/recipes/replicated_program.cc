#include "frontends/tensorflow/recipes/replicated_program.h"

#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck::recipes {
namespace {

/// Every tensor has this shape, whose rows any number of cores divides.
constexpr int64_t rows = 12;
constexpr int64_t columns = 2;

/// A bit for each computation.
using Computations = unsigned;

struct HostValue {
  Value value;
  /// Those that must run before it exists.
  Computations after = 0;
};

struct Variable {
  Value handle;
  /// Those that use it, and those that must run before the host's uses of it so far.
  Computations users = 0;
  Computations hostAfter = 0;
  /// Those that write it, through one replica each.
  Computations writers = 0;
};

struct Computation {
  Computations bit = 0;
  int64_t replicas = 1;
  int64_t cores = 1;
  SmallVector<NamedAttribute, 2> marks;
  /// Those that must run before it.
  Computations after = 0;
  /// Per-replica tensors: those that its ops may use, and of them those that its ops made.
  SmallVector<Value> values;
  SmallVector<Value> made;
  /// Handles through which each replica may write a variable of its own, with those variables.
  SmallVector<std::pair<Value, Shape>> owned;
};

class Generator {
public:
  Generator(MLIRContext &context, Choices &choose, TpuForm form)
      : choose(choose), form(form), builder(&context), loc(builder.getUnknownLoc()),
        module(ModuleOp::create(loc)),
        element(choose.flip() ? Type(builder.getF32Type()) : builder.getI32Type()),
        tensor(RankedTensorType::get({rows, columns}, element)) {
    builder.setInsertionPointToEnd(module->getBody());
    main = func::FuncOp::create(builder, loc, "main", builder.getFunctionType({}, {}));
    builder.setInsertionPointToEnd(main.addEntryBlock());
    argument(RankedTensorType::get({}, builder.getI32Type()));
    hostValues.push_back({argument(tensor)});
  }

  OwnedModule run(int64_t steps) {
    for (int64_t left = form == TpuForm::Unreplicated ? 1 : choose.between(1, 3); left > 0; --left)
      addComputation();
    bool metadataFirst = choose.flip();
    if (metadataFirst)
      addMetadata();
    for (int64_t step = 0; step < steps; ++step)
      addStep(computations[choose.below(std::ssize(computations))]);
    for (Computation &computation : computations) {
      addArithmetic(computation);
      addOutput(computation, computation.made.back());
    }
    if (!metadataFirst)
      addMetadata();

    SmallVector<Value> results;
    for (const HostValue &host : llvm::drop_begin(hostValues))
      results.push_back(host.value);
    func::ReturnOp::create(builder, loc, results);
    main.setType(builder.getFunctionType(main.front().getArgumentTypes(), TypeRange(results)));
    return std::move(module);
  }

private:
  Value argument(Type type) { return main.front().addArgument(type, loc); }
  Type handleOf(TensorType type) {
    return RankedTensorType::get({}, builder.getType<tf_type::ResourceType>(type));
  }
  Value emit(StringRef name, Type type, ValueRange operands, ArrayRef<NamedAttribute> attrs = {}) {
    return createOp(builder, loc, name, type, operands, attrs)->getResult(0);
  }
  Value intTable(int64_t width, ArrayRef<int32_t> numbers) {
    auto type = RankedTensorType::get({std::ssize(numbers) / width, width}, builder.getI32Type());
    return createConst(builder, loc, DenseElementsAttr::get(type, numbers));
  }
  StringRef binaryOp() { return choose.among({"tf.AddV2", "tf.Sub", "tf.Maximum", "tf.Minimum"}); }
  StringRef assignOp() { return choose.among({"tf.AssignAddVariableOp", "tf.AssignVariableOp"}); }

  void addComputation() {
    Computation &added = computations.emplace_back();
    added.bit = 1U << (computations.size() - 1);
    added.marks.emplace_back("_xla_compile_device_type", builder.getStringAttr("TPU"));
    if (form == TpuForm::Unreplicated)
      return;
    added.marks.emplace_back("_replication_info",
                             builder.getStringAttr("cluster" + Twine(computations.size())));
    added.replicas = choose.among({2, 1, 2, 3, 4, 5, 6, 7, 8});
    added.cores = choose.between(1, 4);
  }

  void addMetadata() {
    for (const Computation &computation : computations) {
      auto attrs = computation.marks;
      attrs.emplace_back("num_replicas", builder.getI64IntegerAttr(computation.replicas));
      attrs.emplace_back("num_cores_per_replica", builder.getI64IntegerAttr(computation.cores));
      if (form != TpuForm::Unreplicated)
        createOp(builder, loc, "tf.TPUReplicateMetadata", {}, {}, attrs);
    }
  }

  void addStep(Computation &computation) {
    switch (choose.below(10)) {
    case 0:
    case 1:
      return addArithmetic(computation);
    case 2:
      return addHostOp();
    case 3:
      return addHostAccess();
    case 4:
      return computation.values.push_back(tensorInput(computation));
    case 5:
      return addOwnVariableAccess(computation);
    case 6:
      return addSharedVariableRead(computation);
    case 7:
      return addCollective(computation);
    case 8:
      return addConditional(computation);
    default:
      if (!computation.made.empty())
        addOutput(computation, choose.among(computation.made));
    }
  }

  /// Lets a computation wait for others, unless one of them waits for it.
  bool tryToFollow(Computation &computation, Computations earlier) {
    Computations all = earlier;
    for (size_t round = 0; round < computations.size(); ++round)
      for (const Computation &other : computations)
        all |= (all & other.bit) != 0 ? other.after : 0;
    if ((all & computation.bit) != 0)
      return false;
    computation.after |= earlier;
    return true;
  }

  Value hostValueFor(Computation &computation) {
    HostValue host = choose.among(hostValues);
    return choose.chance(60) && tryToFollow(computation, host.after) ? host.value
                                                                     : argument(tensor);
  }

  /// A variable, old or new, that is not among `taken`. One that a replica writes is its alone.
  int64_t variableFor(Computation &computation, bool writes, ArrayRef<int64_t> taken) {
    int64_t index = choose.below(std::ssize(variables) + 1);
    auto isFree = [&](const Variable &old) {
      return ((writes ? old.users : old.writers) & computation.bit) == 0 &&
             tryToFollow(computation, (old.users & ~computation.bit) | old.hostAfter);
    };
    if (index == std::ssize(variables) || llvm::is_contained(taken, index) ||
        !isFree(variables[index])) {
      index = std::ssize(variables);
      variables.push_back({argument(handleOf(tensor))});
    }
    variables[index].users |= computation.bit;
    variables[index].writers |= writes ? computation.bit : 0;
    return index;
  }

  /// One operand for each replica, or one for all.
  Value replicatedInput(const Computation &computation, ValueRange operands,
                        bool mirrored = false) {
    if (form == TpuForm::Unreplicated)
      return operands.front();
    return emit("tf.TPUReplicatedInput", operands.front().getType(), operands,
                {{"is_packed", builder.getBoolAttr(std::ssize(operands) < computation.replicas)},
                 {"is_mirrored_variable", builder.getBoolAttr(mirrored)}});
  }

  NamedAttribute partitioning(const Computation &computation, bool cutsRows) {
    if (form == TpuForm::Replicated)
      return {"partition_dim", builder.getI64IntegerAttr(cutsRows ? 0 : -1)};
    return {"partition_dims",
            builder.getI64ArrayAttr(cutsRows ? Shape{computation.cores, 1} : Shape())};
  }

  TensorType pieceType(const Computation &computation, bool cutsRows) {
    return tensor.clone({cutsRows ? rows / computation.cores : rows, columns});
  }

  /// New arguments for each core of each replica, in either order of the two kinds of input.
  Value partitionedInput(const Computation &computation, bool ofVariables) {
    bool cutsRows = ofVariables || choose.flip();
    Type piece = pieceType(computation, cutsRows);
    Type whole = ofVariables ? handleOf(tensor) : tensor;
    SmallVector<SmallVector<Value>> pieces(computation.replicas);
    for (auto &ofReplica : pieces)
      while (std::ssize(ofReplica) < computation.cores)
        ofReplica.push_back(
            !cutsRows && !ofReplica.empty()
                ? ofReplica.front()
                : argument(ofVariables ? handleOf(cast<TensorType>(piece)) : piece));
    auto join = [&](ValueRange ofCores) {
      return emit(form == TpuForm::Replicated ? "tf.TPUPartitionedInput"
                                              : "tf.TPUPartitionedInputV2",
                  whole, ofCores, partitioning(computation, cutsRows));
    };
    if (choose.flip())
      return replicatedInput(computation, llvm::map_to_vector(pieces, join));
    SmallVector<Value> ofCores;
    for (int64_t core = 0; core < computation.cores; ++core)
      ofCores.push_back(replicatedInput(
          computation,
          llvm::map_to_vector(pieces, [&](ArrayRef<Value> all) { return all[core]; })));
    return join(ofCores);
  }

  Value tensorInput(Computation &computation) {
    if (computation.cores > 1 && choose.chance(35))
      return partitionedInput(computation, /*ofVariables=*/false);
    if (choose.chance(20))
      return hostValueFor(computation);
    SmallVector<Value> operands(choose.chance(20) ? 1 : computation.replicas);
    for (Value &operand : operands)
      operand = hostValueFor(computation);
    return replicatedInput(computation, operands);
  }

  Value operandIn(Computation &computation) {
    if (computation.values.empty())
      computation.values.push_back(tensorInput(computation));
    return choose.among(computation.values);
  }

  void addMarked(Computation &computation, StringRef name, ValueRange operands,
                 ArrayRef<NamedAttribute> attrs = {}) {
    Value result =
        emit(name, tensor, operands,
             llvm::to_vector(llvm::concat<const NamedAttribute>(attrs, computation.marks)));
    computation.values.push_back(result);
    computation.made.push_back(result);
  }

  void addArithmetic(Computation &computation) {
    StringRef name = binaryOp();
    Value first = operandIn(computation);
    addMarked(computation, name, {first, operandIn(computation)});
  }

  /// A branch whose ops use the computation's values from above.
  void addConditional(Computation &computation) {
    Value first = operandIn(computation);
    Value second = operandIn(computation);
    Value condition = argument(RankedTensorType::get({}, builder.getI1Type()));
    OperationState state(loc, "tf.IfRegion", condition, tensor, computation.marks);
    state.addAttribute("is_stateless", builder.getBoolAttr(true));
    for (StringRef name : {"tf.AddV2", "tf.Sub"}) {
      OpBuilder::InsertionGuard guard(builder);
      builder.setInsertionPointToEnd(&state.addRegion()->emplaceBlock());
      createOp(builder, loc, "tf.Yield", {},
               emit(name, tensor, {first, second}, computation.marks));
    }
    Value result = builder.create(state)->getResult(0);
    computation.values.push_back(result);
    computation.made.push_back(result);
  }

  void addCollective(Computation &computation) {
    if (form == TpuForm::Unreplicated)
      return;
    Value operand = operandIn(computation);
    auto order = llvm::to_vector_of<int32_t>(choose.permutation(computation.replicas));
    int64_t groupSize = computation.replicas % 2 == 0 && choose.flip() ? 2 : computation.replicas;
    int64_t kind = choose.below(3);
    if (kind == 0)
      return addMarked(computation, "tf.CrossReplicaSum", {operand, intTable(groupSize, order)});
    if (kind == 1 && rows % groupSize == 0)
      return addMarked(computation, "tf.AllToAll", {operand, intTable(groupSize, order)},
                       {{"concat_dimension", builder.getI64IntegerAttr(0)},
                        {"split_dimension", builder.getI64IntegerAttr(0)},
                        {"split_count", builder.getI64IntegerAttr(groupSize)}});
    SmallVector<int32_t> pairs;
    for (auto [source, target] : llvm::enumerate(order))
      pairs.append({static_cast<int32_t>(source), target});
    addMarked(computation, "tf.CollectivePermute", {operand, intTable(2, pairs)});
  }

  std::pair<Value, Shape> newOwnVariables(Computation &computation) {
    if (computation.cores > 1 && choose.chance(35))
      return {partitionedInput(computation, /*ofVariables=*/true), {}};
    Shape indices;
    while (std::ssize(indices) < computation.replicas)
      indices.push_back(variableFor(computation, /*writes=*/true, indices));
    auto handles = llvm::map_to_vector(indices, [&](int64_t i) { return variables[i].handle; });
    return {replicatedInput(computation, handles, /*mirrored=*/choose.flip()), indices};
  }

  void addOwnVariableAccess(Computation &computation) {
    if (computation.owned.empty() || choose.chance(30))
      computation.owned.push_back(newOwnVariables(computation));
    auto [handle, indices] = choose.among(computation.owned);
    for (int64_t index : indices)
      if (!tryToFollow(computation,
                       (variables[index].users & ~computation.bit) | variables[index].hostAfter))
        return;
    if (choose.flip())
      return addMarked(computation, "tf.ReadVariableOp", handle);
    Value value = operandIn(computation);
    createOp(builder, loc, assignOp(), {}, {handle, value}, computation.marks);
  }

  /// All replicas read one variable, directly or through a packed input.
  void addSharedVariableRead(Computation &computation) {
    Value handle = variables[variableFor(computation, /*writes=*/false, {})].handle;
    addMarked(computation, "tf.ReadVariableOp",
              choose.flip() ? handle : replicatedInput(computation, handle));
  }

  void addOutput(const Computation &computation, Value value) {
    // Any other user sees the first replica's value.
    if (form == TpuForm::Unreplicated || choose.chance(15))
      return hostValues.push_back({emit("tf.Neg", tensor, value), computation.bit});
    Operation *output = createOp(builder, loc, "tf.TPUReplicatedOutput",
                                 SmallVector<Type>(computation.replicas, tensor), value);
    bool partitions = form == TpuForm::ReplicatedV2 && choose.chance(40);
    bool cutsRows = choose.flip();
    for (Value result : output->getResults())
      hostValues.push_back(
          {partitions ? throughCores(computation, result, cutsRows) : result, computation.bit});
  }

  /// Partitions a result, and joins the pieces on the host in reverse.
  Value throughCores(const Computation &computation, Value result, bool cutsRows) {
    if (choose.flip())
      result = emit("tf.Identity", tensor, result);
    SmallVector<Type> types(computation.cores, pieceType(computation, cutsRows));
    Operation *output = createOp(builder, loc, "tf.TPUPartitionedOutputV2", types, result,
                                 partitioning(computation, cutsRows));
    SmallVector<Value> pieces(llvm::reverse(output->getResults()));
    if (!cutsRows || pieces.size() == 1)
      return pieces.front();
    pieces.push_back(createConst(
        builder, loc, DenseElementsAttr::get(RankedTensorType::get({}, builder.getI32Type()), 0)));
    return emit("tf.ConcatV2", tensor, pieces);
  }

  void addHostOp() {
    HostValue first = choose.among(hostValues);
    HostValue second = choose.among(hostValues);
    hostValues.push_back(
        {emit(binaryOp(), tensor, {first.value, second.value}), first.after | second.after});
  }

  void addHostAccess() {
    if (variables.empty())
      variables.push_back({argument(handleOf(tensor))});
    Variable &variable = variables[choose.below(std::ssize(variables))];
    variable.hostAfter |= variable.users;
    // A copy of the handle is the same variable.
    Value handle = choose.chance(25)
                       ? emit("tf.Identity", variable.handle.getType(), variable.handle)
                       : variable.handle;
    if (choose.flip())
      return hostValues.push_back({emit("tf.ReadVariableOp", tensor, handle), variable.hostAfter});
    HostValue value = choose.among(hostValues);
    variable.hostAfter |= value.after;
    createOp(builder, loc, assignOp(), {}, {handle, value.value});
  }

  Choices &choose;
  TpuForm form;
  OpBuilder builder;
  Location loc;
  OwnedModule module;
  Type element;
  RankedTensorType tensor;
  func::FuncOp main;
  std::vector<Computation> computations;
  std::vector<HostValue> hostValues;
  std::vector<Variable> variables;
};

} // namespace

OwnedModule replicatedProgram(MLIRContext &context, Choices &choose, TpuForm form, int64_t steps) {
  return Generator(context, choose, form).run(steps);
}

} // namespace shardcheck::recipes
