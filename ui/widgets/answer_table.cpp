#include "ui/widgets/answer_table.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <numeric>

#include "ui/conversions.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostRowsUnscrolled = 40;
constexpr int kFewestRowsInView = 8;
constexpr int kRowsMeasured = 200;
constexpr int kRowPadding = 6;

std::optional<StepRange> replayAt(const Table& table, const QModelIndex& index) {
  const TableRow& row = table.rows[static_cast<std::size_t>(index.row())];
  const auto column = static_cast<std::size_t>(index.column());
  return column < row.replays.size() ? row.replays[column] : std::nullopt;
}

class TableModel : public QAbstractTableModel {
 public:
  TableModel(std::shared_ptr<const Table> table, QObject* parent)
      : QAbstractTableModel(parent), table_(std::move(table)), columns_(table_->columns.size()) {
    for (const TableRow& row : table_->rows) columns_ = std::max(columns_, row.cells.size());
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_->rows.size());
  }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(columns_);
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const TableRow& row = table_->rows[static_cast<std::size_t>(index.row())];
    const auto column = static_cast<std::size_t>(index.column());
    if (column >= row.cells.size()) return {};
    switch (role) {
      case Qt::DisplayRole:
        return toQt(row.cells[column]);
      case Qt::ToolTipRole:
        return plainToolTip(replayAt(*table_, index) ? AnswerTable::tr("Click to replay this walk")
                                                     : toQt(row.cells[column]));
      case Qt::FontRole:
        return replayAt(*table_, index) ? QVariant(underlined()) : QVariant();
      case Qt::ForegroundRole:
        return table_->columns.empty() && column == 0 && columns_ > 1 ? theme::kQuietText : toneColour(row.tone);
      default:
        return {};
    }
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    const auto column = static_cast<std::size_t>(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || column >= table_->columns.size()) return {};
    return toQt(table_->columns[column]);
  }

 private:
  static QFont underlined() {
    QFont font;
    font.setUnderline(true);
    return font;
  }

  std::shared_ptr<const Table> table_;
  std::size_t columns_;
};

/// Makes the widths add up to the room: the widest give way first, and what is spare is shared.
void fitWidths(std::vector<int>& widths, int room, bool spareToLast) {
  int spare = room - std::accumulate(widths.begin(), widths.end(), 0);
  for (; spare < 0; ++spare) --*std::ranges::max_element(widths);
  const int each = spareToLast ? 0 : spare / static_cast<int>(widths.size());
  for (int& width : widths) width += each;
  widths.back() += spare - each * static_cast<int>(widths.size());
}

}  // namespace

AnswerTable::AnswerTable(std::shared_ptr<const Table> table) : table_(std::move(table)) {
  setModel(new TableModel(table_, this));
  setShowGrid(false);
  setAlternatingRowColors(true);
  setWordWrap(!scrolls());
  setTabKeyNavigation(false);
  const bool hasReplays = std::ranges::any_of(table_->rows, [](const TableRow& row) { return !row.replays.empty(); });
  setSelectionBehavior(hasReplays ? SelectItems : SelectRows);
  setSelectionMode(SingleSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(scrolls() ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, scrolls() ? QSizePolicy::Expanding : QSizePolicy::Fixed);

  const int rowHeight = fontMetrics().height() + kRowPadding;
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(rowHeight);
  verticalHeader()->setDefaultSectionSize(rowHeight);
  verticalHeader()->setResizeContentsPrecision(kRowsMeasured);
  horizontalHeader()->setHidden(table_->columns.empty());
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setMinimumSectionSize(1);
  horizontalHeader()->setResizeContentsPrecision(kRowsMeasured);
  horizontalHeader()->setSectionsClickable(false);
  horizontalHeader()->setHighlightSections(false);
  if (scrolls()) setMinimumHeight(kFewestRowsInView * rowHeight);

  connect(this, &QTableView::clicked, this, &AnswerTable::choose);
  setMouseTracking(true);
  connect(this, &QTableView::entered, this, [this](const QModelIndex& index) {
    const TableRow& row = table_->rows[static_cast<std::size_t>(index.row())];
    viewport()->setCursor(row.item || !row.place.empty() || row.step || row.followUp || replayAt(*table_, index)
                              ? Qt::PointingHandCursor
                              : Qt::ArrowCursor);
  });
}

void AnswerTable::markStep(PlaybackPosition step) {
  QModelIndex latest;
  for (std::size_t row = 0; row < table_->rows.size(); ++row) {
    if (table_->rows[row].step && *table_->rows[row].step <= step) latest = model()->index(static_cast<int>(row), 0);
  }
  selectionModel()->select(latest, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QSize AnswerTable::sizeHint() const {
  return {0, minimumHeight()};
}

bool AnswerTable::scrolls() const {
  return table_->rows.size() > kMostRowsUnscrolled;
}

void AnswerTable::choose(const QModelIndex& index) {
  if (!index.isValid()) return;
  if (const std::optional<StepRange> steps = replayAt(*table_, index)) return emit replayChosen(*steps);
  emit rowChosen(table_->rows[static_cast<std::size_t>(index.row())]);
}

void AnswerTable::keyPressEvent(QKeyEvent* event) {
  const QModelIndex before = currentIndex();
  QTableView::keyPressEvent(event);
  const bool moved =
      selectionBehavior() == SelectItems ? currentIndex() != before : currentIndex().row() != before.row();
  if (moved || event->key() == Qt::Key_Return) choose(currentIndex());
}

void AnswerTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (event->size().width() == event->oldSize().width()) return;
  fitColumns();
  if (scrolls()) return;
  for (int row = 0; row < model()->rowCount(); ++row) setRowHeight(row, sizeHintForRow(row) + kRowPadding - 1);
  const int header = table_->columns.empty() ? 0 : horizontalHeader()->sizeHint().height();
  setFixedHeight(verticalHeader()->length() + header + 2 * frameWidth());
}

void AnswerTable::fitColumns() {
  const int room = viewport()->width();
  std::vector<int> widths;
  for (int column = 0; column < model()->columnCount(); ++column) {
    // A wrapping cell would report the width that it already has.
    setColumnWidth(column, room);
    const int title = table_->columns.empty() ? 0 : horizontalHeader()->sectionSizeHint(column);
    widths.push_back(std::min(std::max(sizeHintForColumn(column) + kRowPadding, title), room));
  }
  if (widths.empty()) return;
  fitWidths(widths, room, table_->columns.empty());
  for (std::size_t column = 0; column < widths.size(); ++column)
    setColumnWidth(static_cast<int>(column), widths[column]);
}

}  // namespace nodescope
