#pragma once

#include "core/agents/walk_story.h"
#include "core/level/world/site.h"
#include "core/model/navigation_system.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

constexpr bool isAboutLink(EventKind kind) {
  return kind >= EventKind::Linked && kind <= EventKind::InlineRejected;
}

constexpr bool isAboutNode(EventKind kind) {
  return !isAboutLink(kind) && kind != EventKind::HashBuilt && kind != EventKind::RegionsBuilt;
}

/// The one with the most links, which serves as the example of the hash.
NodeNumber busiestNode(const Graph& graph);
/// The walk of a HullPassed or HullFailed event.
WalkStory retellEvent(const Recording& build, const Site& site, const Event& event);

/// A recording's events as the timeline wants them. See NavigationSystem.
EventFacts factsOf(const Recording& build, const Event& event);
std::string tellEvent(const Recording& build, const Site& site, const Event& event);

/// Why a build stopped, in a sentence.
std::string tellStop(const Recording& build, const GameProfile& profile);
/// "the build stops at 128"
std::string tellLinkLimit(const GameProfile& profile);
/// "node 7 is nearer and only 1.2° off the line"
std::string tellInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel);
/// Rings the nearer node, and says so there.
void markInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel, Overlay& overlay);
/// The same with both links, for a picture that may not have them.
void drawInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel, Overlay& overlay);

}  // namespace nodescope
