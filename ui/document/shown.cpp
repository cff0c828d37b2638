#include "ui/document/shown.h"

#include "core/model/presentation.h"

namespace nodescope {

Result<Shown> Shown::prepare(const Workspace& workspace, SystemChoice choice, Finish finish, const Progress& progress) {
  return catchErrors([&] {
    Shown shown{workspace, choice, workspace.system(choice.system, progress).value()};
    if (SystemPtr quick = finish == Finish::Draft ? shown.open.system->draft() : nullptr) {
      shown.open.system = std::move(quick);
      shown.open.nodeGraph = nullptr;
      shown.draft = true;
    }
    shown.open.system->prepare(progress);
    if (choice.companion) {
      // One that follows the dragged system would hold up every moment of the drag.
      const bool waits = shown.draft && typeOf(*choice.companion).followsNodeGraph;
      shown.companion = waits ? nullptr : workspace.system(*choice.companion, progress).value().system;
    }
    if (shown.companion) shown.companion->prepare(progress);
    return shown;
  });
}

SystemPtr Shown::presented(std::optional<int> hull) const {
  SystemPtr system = hull ? open.system->seenByHull(*hull) : nullptr;
  if (!system) system = open.system;
  return companion ? shownWith(std::move(system), *companion) : system;
}

}  // namespace nodescope
