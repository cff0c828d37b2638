#include "ui/outline/outliner.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <algorithm>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

/// A search with more results than this shows only their classes at first.
constexpr std::size_t kMostUnfolded = 40;

/// Finds or makes the heading of this text.
QTreeWidgetItem& headingUnder(QTreeWidgetItem& parent, const QString& text) {
  for (int index = parent.childCount() - 1; index >= 0; --index) {
    if (parent.child(index)->text(0) == text) return *parent.child(index);
  }
  auto* heading = new QTreeWidgetItem(&parent, {text});
  heading->setFlags(Qt::ItemIsEnabled);
  heading->setToolTip(0, plainToolTip(text));
  heading->setForeground(1, theme::kQuietText);
  heading->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
  return *heading;
}

void countOneMore(QTreeWidgetItem& heading) {
  heading.setData(1, Qt::DisplayRole, heading.data(1, Qt::DisplayRole).toInt() + 1);
}

}  // namespace

Outliner::Outliner(Document& document, QWidget& view)
    : document_(document),
      view_(view),
      search_(new QLineEdit),
      tree_(new QTreeWidget),
      nothing_(quietLabel(tr("Nothing has this class, name or number."))) {
  setObjectName("outliner");
  search_->setObjectName("outlineSearch");
  search_->setPlaceholderText(tr("Class, name or number"));
  search_->setAccessibleName(tr("Search the map"));
  search_->setClearButtonEnabled(true);
  search_->installEventFilter(this);
  tree_->setObjectName("outline");
  tree_->installEventFilter(this);
  tree_->setColumnCount(2);
  tree_->setHeaderHidden(true);
  tree_->setIndentation(12);
  tree_->setUniformRowHeights(true);
  tree_->setExpandsOnDoubleClick(false);
  tree_->setFrameShape(QFrame::NoFrame);
  tree_->setTextElideMode(Qt::ElideMiddle);
  tree_->header()->setStretchLastSection(false);
  tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  nothing_->hide();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(6, 6, 6, 6);
  layout->addWidget(search_);
  layout->addWidget(nothing_);
  layout->addWidget(tree_, 1);

  connect(search_, &QLineEdit::textChanged, this, &Outliner::list);
  connect(search_, &QLineEdit::returnPressed, this, &Outliner::chooseBestMatch);
  connect(tree_, &QTreeWidget::itemSelectionChanged, this, [this] { choose(tree_->selectedItems().value(0)); });
  // A click on the row that is selected already brings the camera back to it.
  connect(tree_, &QTreeWidget::itemClicked, this,
          [this](QTreeWidgetItem* row) { row->childCount() > 0 ? row->setExpanded(!row->isExpanded()) : choose(row); });
  connect(&document, &Document::systemChanged, this, &Outliner::refresh);
  connect(&document.selection(), &Selection::changed, this, &Outliner::showSelection);
}

void Outliner::startSearch() {
  search_->setFocus(Qt::ShortcutFocusReason);
  search_->selectAll();
}

void Outliner::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refresh();
}

bool Outliner::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
  const auto& key = static_cast<const QKeyEvent&>(*event);
  // On X11 a text field claims these for itself, and so would hide Export and Save this camera.
  if (event->type() == QEvent::ShortcutOverride)
    return key.modifiers() == Qt::ControlModifier && (key.key() == Qt::Key_E || key.key() == Qt::Key_K);

  // After a click on a row, letters fly the camera and do not jump to another row.
  const bool flies = watched == tree_ && key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
  if (!flies && (watched != search_ || key.key() != Qt::Key_Down)) return false;
  QWidget* next = flies ? &view_ : tree_;
  next->setFocus();
  QCoreApplication::sendEvent(next, event);
  return true;
}

void Outliner::refresh() {
  if (!isVisible() || document_.system() == listed_ || document_.shown()->draft) return;
  listed_ = document_.system();
  outline_ = outlineOf(*listed_, document_.workspace()->level().get());
  list();
}

void Outliner::list() {
  const QSignalBlocker quiet(tree_);
  const bool searching = !search_->text().trimmed().isEmpty();
  const std::vector<OutlineEntry> found = searchOutline(outline_, search_->text().toStdString());
  tree_->clear();
  rows_.clear();
  // Rows are much quicker to add while they are in no view.
  QTreeWidgetItem top;
  for (const OutlineEntry& entry : found) {
    QTreeWidgetItem& group = headingUnder(top, toQt(titleOf(entry.group)));
    QTreeWidgetItem& ofClass = headingUnder(group, toQt(entry.className));
    addRow(ofClass, entry);
    countOneMore(group);
    countOneMore(ofClass);
  }
  const QList<QTreeWidgetItem*> groups = top.takeChildren();
  tree_->addTopLevelItems(groups);
  QFont bold = font();
  bold.setBold(true);
  for (QTreeWidgetItem* group : groups) {
    group->setFont(0, bold);
    group->setExpanded(searching || group->text(0) != toQt(titleOf(OutlineGroup::Others)));
  }
  if (searching && found.size() <= kMostUnfolded) tree_->expandAll();
  nothing_->setVisible(searching && found.empty());
  showSelection();
}

void Outliner::addRow(QTreeWidgetItem& parent, const OutlineEntry& entry) {
  const QString place = toQt(formatPoint(glm::round(listed_->boundsOf(entry.item).centre())));
  auto* row = new QTreeWidgetItem(&parent, {entry.name.empty() ? place : toQt(entry.name), toQt(entry.reference)});
  row->setData(0, Qt::UserRole, QVariant::fromValue(entry.item));
  row->setToolTip(0, plainToolTip(tr("%1 at %2").arg(toQt(entry.name.empty() ? entry.className : entry.name), place)));
  if (entry.name.empty()) row->setForeground(0, theme::kQuietText);
  row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
  rows_[entry.item] = row;
}

void Outliner::choose(const QTreeWidgetItem* row) {
  if (row != nullptr && listed_ == document_.system())
    document_.framing().selectAndFrame(row->data(0, Qt::UserRole).value<Item>());
}

void Outliner::chooseBestMatch() {
  const std::vector<OutlineEntry> found = searchOutline(outline_, search_->text().toStdString());
  if (found.empty()) return;
  choose(rows_.at(found.front().item));
  tree_->setFocus();
}

void Outliner::showSelection() {
  const QSignalBlocker quiet(tree_);
  const auto row = rows_.find(document_.selection().current().item);
  if (row == rows_.end()) return tree_->clearSelection();
  tree_->setCurrentItem(row->second);
  tree_->scrollToItem(row->second);
}

}  // namespace nodescope
