#include "ui/editing/suggest_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QMainWindow>
#include <QProgressBar>
#include <QPushButton>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

constexpr Colour kSuggested = Colour::fromHex(0xFFF23D);
constexpr float kMarkerPixels = 18;
constexpr float kRingPixels = 32;
constexpr Vec3 kSurroundings{256, 256, 64};

template <class Widget>
Widget* named(Widget* widget, const char* name) {
  widget->setObjectName(name);
  return widget;
}

QString summarise(const Suggestions& found) {
  if (found.floorSamples == 0) {
    return SuggestPanel::tr(
        "No spawn point or monster stands on a floor that this hull can walk, so there is nowhere to start.");
  }
  const auto percent = [&](std::size_t seen) {
    return QString::number(100 * static_cast<double>(seen) / static_cast<double>(found.floorSamples), 'f', 1) + '%';
  };
  QString text = found.nodes.empty()
                     ? SuggestPanel::tr("Nothing to suggest. A node is in sight from %1 of the floor.")
                           .arg(percent(found.seenBefore))
                     : SuggestPanel::tr("%1. A node is in sight from %2 of the floor before, and %3 after.")
                           .arg(toQt(counted(found.nodes.size(), "suggestion")), percent(found.seenBefore),
                                percent(found.seenAfter));
  if (found.unjoined > 0) {
    text += SuggestPanel::tr(" %1 between islands cannot be bridged.").arg(toQt(counted(found.unjoined, "gap")));
  }
  return text;
}

}  // namespace

SuggestPanel::SuggestPanel(Document& document)
    : document_(document),
      hull_(named(new QComboBox, "suggestHull")),
      suggest_(named(new QPushButton, "suggestNodes")),
      progress_(new QProgressBar),
      summary_(named(plainLabel(), "suggestSummary")),
      list_(named(new QListWidget, "suggestions")),
      accept_(named(new QPushButton(tr("Accept")), "acceptSuggestion")),
      acceptAll_(named(new QPushButton(tr("Accept all")), "acceptAllSuggestions")) {
  setObjectName("suggest");
  hull_->addItems({tr("Small hull"), tr("Human hull"), tr("Large hull")});
  hull_->setCurrentIndex(static_cast<int>(Hull::Human));
  hull_->setAccessibleName(tr("Hull"));
  progress_->setTextVisible(false);
  list_->setWordWrap(true);
  auto* top = new QHBoxLayout;
  top->addWidget(hull_, 1);
  top->addWidget(suggest_, 1);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(accept_);
  bottom->addWidget(acceptAll_);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top);
  layout->addWidget(progress_);
  layout->addWidget(summary_);
  layout->addWidget(list_, 1);
  layout->addLayout(bottom);

  connect(hull_, &QComboBox::currentIndexChanged, this, &SuggestPanel::forget);
  connect(suggest_, &QPushButton::clicked, this, &SuggestPanel::startOrCancel);
  connect(accept_, &QPushButton::clicked, this, [this] { accept(list_->currentRow(), 1); });
  connect(acceptAll_, &QPushButton::clicked, this, [this] { accept(0, list_->count()); });
  connect(list_, &QListWidget::currentRowChanged, this, &SuggestPanel::frame);
  connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { frame(index.row()); });
  connect(&finder_, &Worker::changed, this, &SuggestPanel::showState);
  connect(&finder_, &Worker::failed, this,
          [this](const QString& cause) { summary_->setText(tr("No nodes could be suggested: %1").arg(cause)); });
  // Suggestions hold only for the nodes and the map that they were made for.
  connect(&document, &Document::opened, this, &SuggestPanel::forget);
  connect(&document.workbench(), &Workbench::switched, this, &SuggestPanel::forget);
  connect(&document.workbench(), &Workbench::changesChanged, this, [this] {
    if (!accepting_) forget();
  });
  connect(&document, &Document::systemChanged, this, &SuggestPanel::preview);
  forget();
}

void SuggestPanel::setInFront(bool inFront) {
  inFront_ = inFront;
  preview();
}

void SuggestPanel::startOrCancel() {
  const bool wasBusy = finder_.busy();
  forget();
  if (wasBusy) return;
  summary_->setText(tr("Walking the floor…"));
  finder_.run(
      tr("Suggesting"), this,
      [graph = document_.workbench().editedNodeGraph(),
       hull = static_cast<Hull>(hull_->currentIndex())](const Progress& progress) {
        const Site& site = *graph->graphs(progress)->site();
        const NodeChanges& edited = graph->edits().nodes;
        std::pair found{suggestNodes(site, placeEditedNodes(site, edited), hull, progress), std::vector<Offered>()};
        for (const Suggestion& each : found.first.nodes) {
          const Entity* stuck = editedEntity(*site.level, edited, each.moves);
          found.second.push_back({each, graph->withKeys(changeFor(each)).value(),
                                  stuck != nullptr ? std::optional(stuck->origin()) : std::nullopt});
        }
        return found;
      },
      [this](std::pair<Suggestions, std::vector<Offered>> found) { take(found.first, std::move(found.second)); });
  showState();
}

bool SuggestPanel::hasMap() const {
  return document_.workspace() != nullptr && document_.workspace()->files().site &&
         document_.shown()->choice.system == SystemId::Nodes;
}

void SuggestPanel::take(const Suggestions& found, std::vector<Offered> offered) {
  summary_->setText(summarise(found));
  waiting_ = std::move(offered);
  for (const Suggestion& suggestion : found.nodes) {
    list_->addItem(tr("%1: %2").arg(toQt(formatPoint(suggestion.origin)), toQt(suggestion.reason())));
  }
  showState();
  preview();
}

void SuggestPanel::forget() {
  finder_.cancel();
  waiting_.clear();
  list_->clear();
  summary_->setText(
      hasMap() ? tr("Proposes nodes that cover floor with no node in sight, join islands and free stuck nodes.")
               : tr("Show the node graph of a .bsp or a .map to get suggestions."));
  showState();
  preview();
}

void SuggestPanel::accept(int first, int count) {
  const std::span chosen(waiting_.begin() + first, static_cast<std::size_t>(count));
  std::vector<Change> changes;
  for (const Offered& each : chosen) changes.push_back(each.change);
  waiting_.erase(waiting_.begin() + first, waiting_.begin() + first + count);
  {
    // The camera stays where the accepted node can be seen.
    const QSignalBlocker blocker(list_);
    list_->model()->removeRows(first, count);
  }
  accepting_ = true;
  document_.workbench().change(SystemId::Nodes, changes,
                               tr("accept %1").arg(toQt(counted(changes.size(), "suggestion"))));
  accepting_ = false;
  if (waiting_.empty()) summary_->setText(tr("All suggestions are accepted."));
  showState();
  preview();
}

void SuggestPanel::frame(int row) {
  showState();
  if (row < 0 || row >= std::ssize(waiting_)) return;
  preview();
  const Vec3 origin = waiting_[static_cast<std::size_t>(row)].suggestion.origin;
  document_.framing().goTo({.bounds = {origin - kSurroundings, origin + kSurroundings}});
}

void SuggestPanel::showState() {
  suggest_->setText(finder_.busy() ? tr("Cancel") : tr("Suggest nodes"));
  suggest_->setEnabled(hasMap());
  progress_->setVisible(finder_.busy());
  progress_->setValue(qRound(finder_.share() * static_cast<float>(progress_->maximum())));
  accept_->setEnabled(list_->currentRow() >= 0);
  acceptAll_->setEnabled(!waiting_.empty());
}

void SuggestPanel::preview() {
  if (!inFront_ || waiting_.empty()) return document_.drawings().set(this, {});
  auto overlay = std::make_shared<Overlay>();
  const Mark mark{.colour = kSuggested};
  for (int row = 0; const auto& [suggestion, change, stuckAt] : waiting_) {
    overlay->markers.push_back({suggestion.origin, MarkerShape::Diamond, kMarkerPixels, mark});
    if (stuckAt) {
      overlay->lines.push_back({.start = *stuckAt, .end = suggestion.origin, .arrow = true, .mark = mark});
    }
    if (row++ == list_->currentRow())
      overlay->markers.push_back({suggestion.origin, MarkerShape::Ring, kRingPixels, mark});
  }
  document_.drawings().set(this, {.overlay = std::move(overlay)});
}

QAction* addSuggestDock(QMainWindow& window, Document& document) {
  auto* panel = new SuggestPanel(document);
  auto* dock = named(new QDockWidget(SuggestPanel::tr("Suggest"), &window), "suggestDock");
  dock->setFeatures(QDockWidget::DockWidgetClosable);
  dock->setWidget(panel);
  window.addDockWidget(Qt::RightDockWidgetArea, dock);
  dock->hide();
  QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &SuggestPanel::setInFront);
  QAction* show = makeAction(dock, "showSuggest", SuggestPanel::tr("&Suggest nodes…"));
  QObject::connect(show, &QAction::triggered, dock, [&window, dock] {
    window.tabifyDockWidget(window.findChild<QDockWidget*>("inspectorDock"), dock);
    dock->show();
    dock->raise();
  });
  const auto enable = [show, panel] { show->setEnabled(panel->hasMap()); };
  QObject::connect(&document, &Document::systemChanged, show, enable);
  enable();
  return show;
}

}  // namespace nodescope
