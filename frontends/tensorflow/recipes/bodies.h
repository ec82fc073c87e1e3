#pragma once

#include "frontends/tensorflow/recipes/draft.h"

// Control flow around given bodies, for recipes and motifs.
namespace shardcheck::recipes {

Form chooseForm(Draft &d);

/// A bool scalar: an argument, or one that depends on the data of every device.
Term chooseCondition(Draft &d);

/// A loop of up to three steps. `step` sees the state, and gives the next.
Terms countedLoop(Draft &d, llvm::ArrayRef<Term> state, const Draft::Body &step, Form form);

} // namespace shardcheck::recipes
