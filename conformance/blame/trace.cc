#include "conformance/blame/trace.h"

#include "frontends/front_end.h"

namespace shardcheck {

Trace::Trace(const Program &program, const Trial &trial, uint64_t schedule)
    : program(program), precision(trial.precision) {
  run = runTrial(program, trial, schedule, static_cast<Observer *>(this));
}

const Trace::Value *Trace::sourceOf(const std::string &name) const {
  for (const Output &output : run.outputs)
    if (output.name == name && output.value.shards.front())
      return valueAt.lookup(output.value.shards.front().address());
  return nullptr;
}

Trace::Event &Trace::eventAt(const Site &site) {
  return *eventsOf[site.op][progress[{site.op, site.device}].runs - 1];
}

void Trace::addSource(Event &event, const Tensor &tensor) {
  if (tensor.kind() == Kind::Resource)
    return;
  const Value *source = valueAt.lookup(tensor.address());
  // A pass knows shapes, and puts constants in place of the ops that ask for them.
  bool readsShapeOnly = event.semantics->has(Trait::ReadsShapeOnly);
  event.dependsOnArguments |= !readsShapeOnly && (!source || source->event->dependsOnArguments);
  if (!event.firstOperand)
    event.firstOperand = tensor;
  if (source && !llvm::is_contained(event.sources, source))
    event.sources.push_back(source);
}

void Trace::addValue(const Site &site, size_t position, const Placement &placement,
                     Tensor &tensor) {
  if (tensor.kind() == Kind::Resource)
    return;
  if (precision == Precision::Declared || !isFloating(tensor.dtype()))
    tensor = tensor.rounded();
  tensor = tensor.visit(
      [&](auto elements) { return Tensor(tensor.dtype(), tensor.shape(), elements.vec()); });
  Event &event = eventAt(site);
  bool isPerDevice = program.signature().isPerDevice;
  while (event.values.size() <= position)
    event.values.push_back({&event,
                            {isPerDevice && placement.mesh() == site.mesh ? placement : Placement(),
                             std::vector<Tensor>(site.mesh.numDevices())},
                            isPerDevice ? Placement() : placement});
  Value &value = event.values[position];
  if (site.device < std::ssize(value.held.shards))
    value.held.shards[site.device] = tensor;
  valueAt[tensor.address()] = &value;
  kept.push_back(tensor);
}

void Trace::beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) {
  Progress &here = progress[{site.op, site.device}];
  here.values = 0;
  std::vector<Event *> &ofOp = eventsOf[site.op];
  if (here.runs++ == ofOp.size())
    ofOp.push_back(&events.emplace_back(Event{site.op, site.semantics, site.mesh, events.size()}));
  for (const Tensor &operand : operands)
    addSource(eventAt(site), operand);
}

void Trace::afterOp(const Site &site, llvm::ArrayRef<Tensor>,
                    llvm::MutableArrayRef<Tensor> results) {
  for (auto [result, tensor] : llvm::zip(site.op->getResults(), results)) {
    auto [known, isNew] = placements.try_emplace(result);
    if (isNew)
      known->second = frontEndOf(program).placementOf(result);
    addValue(site, progress[{site.op, site.device}].values++, known->second, tensor);
  }
}

void Trace::onRead(const Site &site, int64_t variable, Tensor &value) {
  addSource(eventAt(site), value);
  eventAt(site).variableRead = variable;
}

void Trace::onWrite(const Site &site, int64_t variable, Tensor &value) {
  Placement placement;
  for (const Port &port : program.signature().arguments)
    if (port.position == variable && port.finalPlacement.mesh() == site.mesh)
      placement = port.finalPlacement;
  addValue(site, progress[{site.op, site.device}].values++, placement, value);
}

} // namespace shardcheck
