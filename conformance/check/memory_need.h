#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// How many bytes of the reference's runs are kept for the next program.
int64_t rememberedBytes(const Limits &limits);

/// The refusal, with an estimate from the declared types, if the trials of two programs would need
/// more memory than the limit allows.
std::optional<RunFailure> findMemoryShortage(const Program &reference, const Program &subject);

/// Whether the tensors of either program, or of both together, are past the limits.
bool areTooLargeToRun(const Program &first, const Program &second);

/// Whether a run takes so long that trials must be spent with care. Its tensors then have so many
/// elements that one trial is many samples.
bool isLarge(const Program &program);
/// The bytes that an audit of a program may keep from one stage for the next.
int64_t storedBytes(const Program &reference);

} // namespace shardcheck
