#include "ui/window/view_pane.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>
#include <utility>

#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"
#include "ui/window/focus_keeper.h"
#include "ui/window/system_bar.h"

namespace nodescope {

namespace {

/// Around an event, for the hull's box and its words.
constexpr float kRoomForHull = 64;

}  // namespace

ViewPane::ViewPane(Document& document)
    : document_(document), viewport_(new Viewport(this)), problem_(plainLabel()), banner_(makeBanner()) {
  viewport_->setObjectName("viewport");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(new SystemBar(document));
  layout->addWidget(banner_);
  layout->addWidget(viewport_, 1);
  banner_->hide();
  if (const QString why = viewport_->whyNo3d(); !why.isEmpty()) {
    QLabel* note = quietLabel(tr("%1 The plan is shown instead.").arg(why));
    note->setObjectName("whyNo3d");
    note->setMargin(6);
    layout->insertWidget(layout->indexOf(viewport_), note);
  }

  connect(viewport_, &Viewport::clicked, &document.selection(), &Selection::click);
  connect(viewport_, &Viewport::hovered, &document.selection(), &Selection::hoverOver);
  connect(viewport_, &Viewport::fileDropped, &document.opener(), &Opener::open);
  followDocument();
  new FocusKeeper(document, *viewport_);
  showMode();
  if (document.system()) {
    showSystem();
    showOpened();
  }
}

QFrame* ViewPane::makeBanner() {
  problem_->setObjectName("problem");
  problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  problem_->setMinimumWidth(1);
  auto* sign = new QLabel;
  sign->setPixmap(themeIcon("warning").pixmap(18));
  auto* banner = new QFrame;
  banner->setObjectName("problemBanner");
  QAction* dismiss = makeAction(banner, "dismiss", tr("Dismiss"), "close");
  connect(dismiss, &QAction::triggered, banner, &QWidget::hide);

  auto* layout = new QHBoxLayout(banner);
  layout->setContentsMargins(10, 6, 6, 6);
  layout->addWidget(sign);
  layout->addWidget(problem_, 1);
  layout->addWidget(actionButton(dismiss));
  return banner;
}

void ViewPane::followDocument() {
  const Playback* playback = &document_.playback();
  connect(&document_, &Document::systemChanged, this, &ViewPane::showSystem);
  connect(&document_, &Document::opened, this, &ViewPane::showOpened);
  connect(&document_.view(), &ViewState::modeChanged, this, &ViewPane::showMode);
  connect(&document_.view(), &ViewState::filterChanged, this, [this] { viewport_->setFilter(document_.filter()); });
  connect(&document_.view(), &ViewState::styleChanged, this,
          [this] { viewport_->setViewStyle(document_.view().style()); });
  connect(&document_.view(), &ViewState::overlayChanged, this, &ViewPane::showSystem);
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
    connect(&document_.selection(), signal, this, &ViewPane::showHighlights);
  connect(&document_.drawings(), &AnswerDrawings::changed, this, &ViewPane::showHighlights);
  connect(playback, &Playback::highlightChanged, this, &ViewPane::showHighlights);
  connect(playback, &Playback::moved, this, &ViewPane::followEvent);
  connect(playback, &Playback::stateChanged, this, &ViewPane::followEvent);
  connect(&document_.drawings(), &AnswerDrawings::walkChanged, this, &ViewPane::followEvent);
  connect(&document_.workbench(), &Workbench::changesChanged, banner_, &QWidget::hide);
  connect(&document_.saving(), &Saving::saved, banner_, &QWidget::hide);
  connect(&document_, &Document::problemReported, this, [this](const QString& message) {
    problem_->setText(message);
    banner_->show();
  });
}

void ViewPane::showSystem() {
  viewport_->setScene(document_.view().scene());
  viewport_->setFilter(document_.filter());
  viewport_->setViewStyle(document_.view().style());
  showHighlights();
}

void ViewPane::showOpened() {
  banner_->hide();
  hasApproached_ = false;
  viewport_->resetCamera(document_.system()->extent());
}

void ViewPane::showHighlights() {
  const auto show = [this](HighlightSlot slot, const Highlight& highlight) {
    viewport_->setHighlight(slot, highlight.overlay, highlight.step);
  };
  const Inspected& hover = document_.selection().hover();
  show(HighlightSlot::Answer, document_.drawings().shown());
  const bool givesWay = document_.drawings().leads() || document_.eventLeads();
  show(HighlightSlot::Selection, givesWay ? Highlight() : document_.selection().highlight());
  show(HighlightSlot::Hover, document_.selection().contains(hover.item) ? Highlight() : highlightOf(hover.answer));
  show(HighlightSlot::Event, document_.playback().highlight());
}

void ViewPane::showMode() {
  if (!viewport_->whyNo3d().isEmpty()) document_.view().setMode(ViewMode::Plan);
  viewport_->setMode(document_.view().mode());
}

Bounds ViewPane::withNeighbours(const Bounds& bounds) const {
  if (document_.drawings().leads()) return bounds;
  if (document_.eventLeads()) return bounds.grown(kRoomForHull);
  const Item item = document_.selection().current().item;
  if (bounds.low != bounds.high || (item.kind != ItemKind::Node && item.kind != ItemKind::StoredNode)) return bounds;
  Bounds all = bounds;
  for (const Join& join : document_.view().overlay().joins) {
    if (join.open && (join.from == item || (join.bothWays && join.to == item)))
      all.add(document_.system()->boundsOf(join.from == item ? join.to : join.from));
  }
  return all;
}

void ViewPane::uncover(const Bounds& bounds) {
  constexpr float kRoom = 48;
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

void ViewPane::followEvent() {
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
