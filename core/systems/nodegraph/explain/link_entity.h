#pragma once

#include "core/level/world/site.h"
#include "core/model/answer.h"
#include "core/nodegraph/data/hulls.h"

namespace nodescope {

/// Whom the tables send through an entity of this passage: "monsters that open doors".
std::string_view whoIsRouted(Passage passage);
/// A brush entity's spawnflags, as an editor names them: "use only (256)". Those that are not known keep their number.
std::vector<std::string> decodeFlags(const GameProfile& profile, const Entity& entity);

/// Who is routed through a brush entity, what they meet there, and its flags.
Table describePassage(const Site& site, EntityId id);
/// Which of the map's monsters may use a link, and why the others may not. The entity may be none.
Table describeUsers(const Site& site, NodeKind kind, HullBits bits, EntityId entity);

}  // namespace nodescope
