#pragma once

#include "core/base/io/progress.h"
#include "core/level/world/site.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// Gives each of the build's untested candidates its hull bits. Their fates stay as they are.
void testUntestedLinks(const Site& site, Recording& build, const Progress& progress);

}  // namespace nodescope
