#include "ui/window/view_keeper.h"

#include <utility>

#include "ui/document/document.h"
#include "ui/window/focus_keeper.h"

namespace nodescope {
namespace {

/// Around an event, for the hull's box and its words.
constexpr float kRoomForHull = 64;

}  // namespace

ViewKeeper::ViewKeeper(Document& document, Viewport& viewport, bool cutsHeights)
    : QObject(&viewport), document_(document), viewport_(&viewport), cutsHeights_(cutsHeights) {
  connect(viewport_, &Viewport::clicked, &document.selection(), &Selection::click);
  connect(viewport_, &Viewport::hovered, &document.selection(), &Selection::hoverOver);
  const Playback* playback = &document_.playback();
  connect(&document_, &Document::systemChanged, this, &ViewKeeper::showSystem);
  connect(&document_, &Document::opened, this, &ViewKeeper::showOpened);
  connect(&document_.view(), &ViewState::filterChanged, this, [this] { viewport_->setFilter(document_.filter()); });
  connect(&document_.view(), &ViewState::styleChanged, this,
          [this] { viewport_->setViewStyle(document_.view().style()); });
  connect(&document_.view(), &ViewState::overlayChanged, this, &ViewKeeper::showSystem);
  connect(&document_.framing(), &Framing::frameRequested, this, [this](const Bounds& bounds) {
    viewport_->frame(withNeighbours(bounds));
    uncover(bounds);
  });
  connect(&document_.framing(), &Framing::revealRequested, this, [this](const Bounds& bounds) {
    viewport_->approach(bounds.grown(kRoomForHull));
    uncover(bounds);
  });
  connect(&document_.framing(), &Framing::overviewRequested, this,
          [this] { viewport_->resetCamera(document_.system()->extent()); });
  for (const auto signal : {&Selection::changed, &Selection::chosen, &Selection::stepChanged, &Selection::hoverChanged})
    connect(&document_.selection(), signal, this, &ViewKeeper::showHighlights);
  connect(&document_.drawings(), &AnswerDrawings::changed, this, &ViewKeeper::showHighlights);
  connect(&document_.view(), &ViewState::editingChanged, this, &ViewKeeper::showHighlights);
  connect(playback, &Playback::highlightChanged, this, &ViewKeeper::showHighlights);
  connect(playback, &Playback::moved, this, &ViewKeeper::followEvent);
  connect(playback, &Playback::stateChanged, this, &ViewKeeper::followEvent);
  connect(&document_.drawings(), &AnswerDrawings::walkChanged, this, &ViewKeeper::followEvent);
  new FocusKeeper(document, viewport);
  if (document.system()) {
    showSystem();
    showOpened();
  }
}

void ViewKeeper::showSystem() {
  viewport_->setScene(document_.view().scene());
  viewport_->setFilter(document_.filter());
  viewport_->setViewStyle(document_.view().style());
  showHighlights();
}

void ViewKeeper::showOpened() {
  hasApproached_ = false;
  viewport_->resetCamera(document_.system()->extent());
}

void ViewKeeper::showHighlights() {
  const auto show = [this](HighlightSlot slot, const Highlight& highlight) {
    viewport_->setHighlight(slot, highlight.overlay, highlight.step);
  };
  const Inspected& hover = document_.selection().hover();
  show(HighlightSlot::Answer, document_.drawings().shown());
  show(HighlightSlot::Event, document_.playback().highlight());
  if (document_.view().editsAreas()) return;
  const bool givesWay = document_.drawings().leads() || document_.eventLeads();
  show(HighlightSlot::Selection, givesWay ? Highlight() : document_.selection().highlight());
  show(HighlightSlot::Hover, document_.selection().contains(hover.item) ? Highlight() : highlightOf(hover.answer));
}

Bounds ViewKeeper::withNeighbours(const Bounds& bounds) const {
  if (document_.drawings().leads()) return bounds;
  if (document_.eventLeads()) return bounds.grown(kRoomForHull);
  const Item item = document_.selection().current().item;
  if (bounds.low != bounds.high || !isNode(item)) return bounds;
  Bounds all = bounds;
  for (const Join& join : document_.view().overlay().joins) {
    if (join.open && (join.from == item || (join.bothWays && join.to == item)))
      all.add(document_.system()->boundsOf(join.from == item ? join.to : join.from));
  }
  return all;
}

void ViewKeeper::uncover(const Bounds& bounds) {
  constexpr float kRoom = 48;
  if (!cutsHeights_) return;
  ViewState& view = document_.view();
  view.restoreHeights();
  const ViewStyle style = view.style();
  const float low = bounds.high.z < style.lowHeight ? bounds.low.z - kRoom : style.lowHeight;
  view.borrowHeights(low, bounds.low.z > style.cutHeight ? bounds.high.z + kRoom : style.cutHeight);
  if (const std::optional<float> cut = viewport_->cutToReveal(bounds)) {
    view.borrowHeights(low, *cut);
    document_.tell(tr("The floors above were cut away to show it. Frame everything brings them back."));
  }
}

void ViewKeeper::followEvent() {
  if (!document_.playback().cameraFollows()) {
    hasApproached_ = false;
    return;
  }
  Bounds where;
  if (const StepPlayer* walk = document_.drawings().walk()) {
    constexpr float kRoomAhead = 200;
    where = walk->gameClock()->places[std::max(walk->position(), 1U) - 1].grown(kRoomAhead);
  } else if (const std::optional<EventIndex> event = document_.playback().currentEvent()) {
    where = document_.system()->facts(*event).where;
  }
  if (where.empty()) return;
  if (std::exchange(hasApproached_, true)) return viewport_->follow(where.grown(kRoomForHull));
  viewport_->approach(where.grown(kRoomForHull));
}

}  // namespace nodescope
