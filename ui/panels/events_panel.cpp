#include "ui/panels/events_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {

/// Holds only the events' numbers: a sentence is slow to make, so it is made when its row is drawn.
class EventModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void setEvents(std::shared_ptr<const NavigationSystem> system, std::vector<EventIndex> events) {
    beginResetModel();
    system_ = std::move(system);
    events_ = std::move(events);
    endResetModel();
  }
  EventIndex eventAt(const QModelIndex& index) const { return events_[static_cast<std::size_t>(index.row())]; }
  /// The last listed event that has happened at a position; invalid if there is none.
  QModelIndex rowAt(PlaybackPosition position) const {
    return index(static_cast<int>(std::ranges::lower_bound(events_, position) - events_.begin()) - 1, 0);
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(events_.size());
  }
  int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }
  QVariant data(const QModelIndex& index, int role) const override {
    const EventIndex event = eventAt(index);
    const bool number = index.column() == 0;
    if (role == Qt::DisplayRole) return number ? QString("%L1").arg(event + 1) : toQt(system_->tell(event));
    if (role == Qt::ForegroundRole) return number ? theme::kQuietText : toneColour(system_->facts(event).tone);
    return {};
  }

 private:
  std::shared_ptr<const NavigationSystem> system_;
  std::vector<EventIndex> events_;
};

EventsPanel::EventsPanel(Document& document)
    : document_(document),
      model_(new EventModel(this)),
      stage_(new QComboBox),
      rejections_(new QCheckBox(tr("Rejections only"))),
      selected_(new QCheckBox(tr("Only the selected node or link"))),
      count_(quietLabel()),
      table_(new QTableView) {
  setObjectName("events");
  stage_->setObjectName("eventStage");
  stage_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  rejections_->setObjectName("rejectionsOnly");
  selected_->setObjectName("selectedOnly");
  count_->setWordWrap(false);
  setUpTable();

  auto* filters = new QHBoxLayout;
  filters->setSpacing(14);
  for (QWidget* filter : std::initializer_list<QWidget*>{stage_, rejections_, selected_}) {
    filter->setFocusPolicy(Qt::TabFocus);
    filters->addWidget(filter);
  }
  filters->addStretch(1);
  filters->addWidget(count_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 6, 10, 6);
  layout->addLayout(filters);
  layout->addWidget(table_);

  connect(stage_, &QComboBox::currentIndexChanged, this, &EventsPanel::listEvents);
  connect(rejections_, &QCheckBox::toggled, this, &EventsPanel::listEvents);
  connect(selected_, &QCheckBox::toggled, this, &EventsPanel::listEvents);
  connect(&document.selection(), &Selection::changed, this, [this] {
    if (selected_->isChecked()) listEvents();
  });
  connect(&document, &Document::systemChanged, this, &EventsPanel::listStages);
  connect(&document.playback(), &Playback::moved, this, &EventsPanel::followPlayback);
  listStages();
}

void EventsPanel::setUpTable() {
  constexpr int kRowPadding = 4;
  constexpr int kFewestRows = 7;
  table_->setObjectName("eventList");
  table_->setModel(model_);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->setTabKeyNavigation(false);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setMinimumSectionSize(1);
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + kRowPadding);
  table_->setMinimumHeight(kFewestRows * table_->verticalHeader()->defaultSectionSize());
  table_->horizontalHeader()->hide();
  table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("00,000,000"));
  table_->horizontalHeader()->setStretchLastSection(true);
  connect(table_, &QTableView::clicked, this, &EventsPanel::jumpTo);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { jumpTo(rows.indexes().value(0)); });
}

void EventsPanel::showEvent(QShowEvent* /*event*/) {
  listEvents();
}

void EventsPanel::listStages() {
  const QSignalBlocker quiet(stage_);
  stage_->clear();
  stage_->addItem(tr("All stages"));
  if (document_.system()) {
    for (const Stage& stage : document_.system()->stages()) stage_->addItem(toQt(stage.title));
  }
  listEvents();
}

void EventsPanel::listEvents() {
  const std::shared_ptr<const NavigationSystem>& system = document_.system();
  if (!isVisible() || !system) return model_->setEvents(nullptr, {});
  const Item selection = document_.selection().current().item;
  const bool lacksSelection = selected_->isChecked() && !selection;
  const EventFilter filter{rejections_->isChecked() ? Tone::Warning : Tone::Plain,
                           selected_->isChecked() ? selection : Item()};
  const Stage range = stage_->currentIndex() > 0
                          ? system->stages()[static_cast<std::size_t>(stage_->currentIndex() - 1)]
                          : Stage{{}, 0, system->eventCount()};
  std::vector<EventIndex> events;
  for (EventIndex event = range.first; event < range.first + range.count && !lacksSelection; ++event) {
    if (filter.accepts(system->facts(event))) events.push_back(event);
  }
  count_->setText(lacksSelection ? tr("Nothing is selected")
                                 : tr("%L1 of %L2 events").arg(events.size()).arg(system->eventCount()));
  model_->setEvents(system, std::move(events));
  followPlayback();
}

void EventsPanel::followPlayback() {
  const QScopedValueRollback following(following_, true);
  const Playback& playback = document_.playback();
  const QModelIndex row = model_->rowAt(playback.position());
  if (row.isValid() && model_->eventAt(row) + 1 == playback.position()) {
    table_->setCurrentIndex(row);
  } else {
    table_->clearSelection();
  }
  table_->scrollTo(row.isValid() ? row : model_->index(0, 0));
}

void EventsPanel::jumpTo(const QModelIndex& row) {
  if (following_ || !row.isValid()) return;
  document_.framing().showEvent(model_->eventAt(row));
}

}  // namespace nodescope
