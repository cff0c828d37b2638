#pragma once

#include "core/systems/senses/scenario.h"
#include "core/workspace/open_workspace.h"

namespace nodescope::testing {

// These throw InputError where a step fails.

/// Makes the changes one after the other, as a user would.
Workspace changed(Workspace workspace, SystemId id, const std::vector<Change>& changes);
/// The same changes on its files as they are now, as when a project is opened.
Workspace reopened(const Workspace& workspace);

/// The map's file with the workspace's node edits.
Bytes editedMapOf(const Workspace& workspace);
/// As the map or the edits have them, in entity order.
std::vector<Vec3> nodeOriginsOf(const Workspace& workspace);
Bytes scenarioFileOf(const Workspace& workspace);
senses::Scenario scenarioOf(const Workspace& workspace);
/// Of the monster with this name, in Sounds and scents.
Vec2 placeOfMonster(const Workspace& workspace, std::string_view name);

}  // namespace nodescope::testing
