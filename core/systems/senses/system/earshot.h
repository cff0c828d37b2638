#pragma once

#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/systems/senses/moment.h"

namespace nodescope::senses {

/// Who would hear a player who stands at a point and fires with this volume. The other players stay where they are.
Answer answerWhoHears(const Cast& cast, const Moment& now, Vec3 feet, int volume, PlayerId player = kFirstPlayer);
/// The floor, shaded by the loudest action that no monster would hear from there.
Answer answerSneaking(const Cast& cast, const Moment& now, const Progress& progress = {},
                      PlayerId player = kFirstPlayer);
/// The floor, shaded by whether a cockroach is in the light there.
Answer answerLight(const Cast& cast, const Moment& now, const Progress& progress = {});

}  // namespace nodescope::senses
