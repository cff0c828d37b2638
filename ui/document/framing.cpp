#include "ui/document/framing.h"

#include "ui/document/document.h"

namespace nodescope {

void Framing::goTo(const Location& location) {
  if (document_.shown()->draft) return;
  document_.selection().select(location.item);
  const Bounds bounds = location.bounds.empty() ? document_.system()->boundsOf(location.item) : location.bounds;
  if (!bounds.empty()) emit frameRequested(bounds);
}

void Framing::selectAndFrame(Item item) {
  document_.selection().select(item);
  if (document_.selection().current().item) frameSelection();
}

void Framing::frameSelection() {
  Bounds bounds;
  if (document_.drawings().leads()) {
    bounds = document_.drawings().shown().overlay->bounds();
  } else if (document_.selection().current().item && !document_.eventLeads()) {
    for (const Inspected& each : document_.selection().all()) bounds.add(document_.system()->boundsOf(each.item));
  } else if (const std::optional<EventIndex> event = document_.playback().currentEvent()) {
    bounds = document_.system()->facts(*event).where;
  }
  bounds.empty() ? frameAll() : emit frameRequested(bounds);
}

void Framing::frameAll() {
  const SystemPtr& system = document_.system();
  if (!system || system->extent().empty()) return;
  document_.view().restoreHeights();
  emit overviewRequested();
}

void Framing::showEvent(EventIndex event) {
  document_.playback().stepTo(event);
  if (const Bounds where = document_.system()->facts(event).where; !where.empty()) emit revealRequested(where);
}

}  // namespace nodescope
