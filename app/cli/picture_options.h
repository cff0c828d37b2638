#pragma once

#include "app/cli/command.h"
#include "render/picture/series.h"

namespace nodescope {

/// The plan of a whole map, before any option.
Picture pictureOf(SystemPtr system, const Workspace& workspace);

/// The options that say how a picture looks, rather than what it is about.
std::vector<CommandOption> pictureOptions();

/// Whether the options name a layer or a moment of playback that the system lacks.
bool asksForMoreThan(const NavigationSystem& system, const Workspace& workspace, const Invocation& call);
/// Without regard to --camera.
ViewKind viewKindOf(const Invocation& call);
/// The size and the viewpoint. They come first, since a drawing is framed to suit them.
void chooseView(const Invocation& call, Picture& picture);
/// The others. They come last, and overrule what a drawing has chosen.
void applyPictureOptions(const Invocation& call, const std::optional<SavedCamera>& camera, Picture& picture);
Series seriesOf(const Invocation& call);

}  // namespace nodescope
