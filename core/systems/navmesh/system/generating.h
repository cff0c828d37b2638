#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

Parameter samplingParameter();
Parameter analysisParameter();
Parameter seedsParameter();
Parameter rulesParameter();
/// "seed" and "generate", starting at the view's options.
std::vector<Form> generatingForms(const View& view);

/// What is not given stays as it is.
void readOptions(const Values& values, const Level& level, Options& options);
Generated generateFor(const View& view, const Options& options, const Progress& progress);
/// Shows a new mesh, with the place names of the last.
void regenerate(View& view, const Progress& progress);
/// After "seed" or "generate".
View generatedAgain(View view, const Values& values, const Progress& progress);

/// Whether its hiding spots, encounters or approaches could be brought up to date. Source's are the game's to make.
bool needsAnalysis(const View& view);
/// With `quick`, only its hiding spots are.
View analysed(View view, bool quick, const Progress& progress);

}  // namespace nodescope::navmesh
