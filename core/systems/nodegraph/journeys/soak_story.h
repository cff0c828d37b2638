#pragma once

#include "core/agents/journeys/soak.h"
#include "core/model/answer.h"

namespace nodescope {

/// A heat map of where journeys fail, and the failures by culprit. Throws Cancelled if asked to stop.
Answer answerSoak(const Habitat& habitat, std::span<const Monster> monsters, const SoakOptions& options,
                  const Progress& progress);

}  // namespace nodescope
