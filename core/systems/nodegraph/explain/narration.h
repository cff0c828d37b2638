#pragma once

#include "core/level/world/site.h"
#include "core/model/navigation_system.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// A recording's events as the timeline wants them. See NavigationSystem.
std::vector<Stage> stagesOf(const Recording& build);
EventFacts factsOf(const Recording& build, const Event& event);
std::string tellEvent(const Recording& build, const Site& site, const Event& event);
Drawing drawEvent(const Recording& build, const Site& site, const Event& event);

/// Why a build stopped, in a sentence.
std::string tellStop(const Recording& build, const GameProfile& profile);
/// "node 7 is nearer and only 1.2° off the line"
std::string tellInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel);
void drawInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel, Overlay& overlay);

}  // namespace nodescope
