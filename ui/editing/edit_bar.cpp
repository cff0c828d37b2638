#include "ui/editing/edit_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QMainWindow>
#include <QPlainTextEdit>

#include <cmath>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/editing/edit_commands.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

constexpr int kCoarsestGrid = 128;
constexpr int kCoordinateWidth = 76;
constexpr int kHintWidth = 54;
constexpr float kBoxPrecision = 0.1F;
constexpr int kAsInMap = -1;
constexpr int kRepairHeight = 120;

QHBoxLayout* rowOf(QWidget* widget) {
  auto* row = new QHBoxLayout(widget);
  row->setContentsMargins(6, 0, 6, 0);
  row->setSpacing(4);
  return row;
}

QLabel* caption(const QString& text = {}) {
  QLabel* label = quietLabel(text);
  label->setWordWrap(false);
  return label;
}

QDoubleSpinBox* addNumber(QHBoxLayout& row, const QString& title, double limit, int decimals, int width) {
  auto* box = new QDoubleSpinBox;
  box->setRange(-limit, limit);
  box->setDecimals(decimals);
  box->setKeyboardTracking(false);
  box->setButtonSymbols(QAbstractSpinBox::NoButtons);
  box->setFixedWidth(width);
  box->setAccessibleName(title);
  QLabel* label = caption(title);
  label->setBuddy(box);
  row.addWidget(label);
  row.addWidget(box);
  return box;
}

void showValue(QDoubleSpinBox* box, double value) {
  const QSignalBlocker quiet(box);
  // Setting it again would throw away what is being typed.
  if (box->value() != value) box->setValue(value);
}

}  // namespace

EditBar::EditBar(Document& document, EditCommands& tools)
    : QToolBar(tr("Edit")), document_(document), tools_(tools), hint_(caption()), count_(caption()) {
  setObjectName("editBar");
  setMovable(false);
  toggleViewAction()->setVisible(false);
  grid_ = makeGrid();
  addWidget(grid_);
  addActions({tools.before, tools.repair, tools.renumber});
  addSeparator();
  addActions({tools.duplicate, tools.remove, tools.forceLink, tools.forbidLink});
  nodePlace_ = addWidget(makeNodeFields());
  whatIfPlace_ = addWidget(makeWhatIf());
  hint_->setIndent(8);
  hintPlace_ = addWidget(hint_);
  count_->setObjectName("editCount");
  count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  count_->setIndent(8);
  count_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  // The row must not change height with the selection, or the view would jump under the cursor.
  count_->setMinimumHeight(std::max(kind_->sizeHint().height(), origin_[0]->sizeHint().height()));
  addWidget(count_);

  connect(tools.mode, &QAction::toggled, this, &EditBar::refresh);
  connect(&document.selection(), &Selection::changed, this, &EditBar::refresh);
  connect(&document, &Document::systemChanged, this, &EditBar::refresh);
  // Queued, to come after the window's stored layout, which may have this row showing.
  QMetaObject::invokeMethod(this, &EditBar::refresh, Qt::QueuedConnection);
  refresh();
}

QComboBox* EditBar::makeGrid() {
  auto* grid = new QComboBox;
  grid->setObjectName("grid");
  grid->setFocusPolicy(Qt::TabFocus);
  for (int size = 1; size <= kCoarsestGrid; size *= 2) grid->addItem(tr("Grid %1").arg(size), size);
  grid->setCurrentIndex(grid->findData(static_cast<int>(tools_.grid())));
  connect(grid, &QComboBox::currentIndexChanged, this, [this, grid] { tools_.setGrid(grid->currentData().toFloat()); });
  return grid;
}

QWidget* EditBar::makeNodeFields() {
  auto* fields = new QWidget;
  QHBoxLayout* row = rowOf(fields);
  kind_ = new QComboBox;
  kind_->setObjectName("nodeKind");
  kind_->setFocusPolicy(Qt::TabFocus);
  kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  row->addWidget(kind_);
  connect(kind_, &QComboBox::activated, this,
          [this] { setValue("kind", kind_->currentData().toString().toStdString(), tr("change kind")); });
  for (int axis = 0; axis < 3; ++axis) {
    const QString name(QChar('x' + axis));
    QDoubleSpinBox* box = addNumber(*row, name, limits::kCoordinate, 1, kCoordinateWidth);
    origin_[static_cast<std::size_t>(axis)] = box;
    box->setObjectName("node-" + name);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, axis](double value) { moveAlong(axis, static_cast<float>(value)); });
  }
  const std::array<std::pair<QString, std::string>, 3> keys{
      {{tr("Hint"), "hint"}, {tr("Activity"), "activity"}, {tr("Yaw"), "yaw"}}};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const std::string& key = keys[index].second;
    hints_[index] = addNumber(*row, keys[index].first, std::numeric_limits<std::int16_t>::max(), 0, kHintWidth);
    hints_[index]->setObjectName("node-" + toQt(key));
    connect(hints_[index], &QDoubleSpinBox::valueChanged, this,
            [this, key](double value) { setValue(key, std::to_string(std::lround(value)), tr("change hint")); });
  }
  return fields;
}

QWidget* EditBar::makeWhatIf() {
  auto* fields = new QWidget;
  QHBoxLayout* row = rowOf(fields);
  subject_ = caption();
  whatIf_ = new QComboBox;
  whatIf_->setObjectName("whatIf");
  whatIf_->setFocusPolicy(Qt::TabFocus);
  whatIf_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  row->addWidget(subject_);
  row->addWidget(whatIf_);
  connect(whatIf_, &QComboBox::activated, this, [this] {
    const int choice = whatIf_->currentData().toInt();
    const std::vector<EditCommands::SelectedEntity> brushes = tools_.selectedBrushes();
    if (brushes.empty()) return;
    const auto whatIf = choice == kAsInMap ? std::nullopt : std::optional(static_cast<WhatIf>(choice));
    document_.workbench().change(supposeEntity(brushes.back().key, whatIf), tr("what if"));
  });
  return fields;
}

void EditBar::setValue(const std::string& id, const std::string& value, const QString& undoText) {
  std::vector<Change> changes;
  for (const EditCommands::SelectedEntity& node : tools_.selectedNodes())
    changes.push_back({"set", {{"node", node.key}, {id, value}}});
  tools_.change(changes, undoText);
}

void EditBar::moveAlong(int axis, float to) {
  const std::vector<EditCommands::SelectedEntity> nodes = tools_.selectedNodes();
  std::vector<Change> changes;
  for (const EditCommands::SelectedEntity& node : nodes) {
    Vec3 origin = node.entity.origin();
    // The other boxes may be ahead of the graph that is shown.
    for (int other = 0; other < 3 && nodes.size() == 1; ++other) {
      const auto typed = static_cast<float>(origin_[static_cast<std::size_t>(other)]->value());
      if (std::abs(typed - origin[other]) >= kBoxPrecision) origin[other] = typed;
    }
    origin[axis] = to;
    changes.push_back(moveNode(node.key, origin));
  }
  tools_.change(changes, tr("move node"));
}

void EditBar::refresh() {
  setVisible(tools_.mode->isChecked() && !tools_.showsMesh());
  if (!isHidden()) tools_.setGrid(grid_->currentData().toFloat());
  if (document_.shown() == nullptr || document_.shown()->draft) return;
  const std::vector<EditCommands::SelectedEntity> nodes = tools_.selectedNodes();
  const std::vector<EditCommands::SelectedEntity> brushes = tools_.selectedBrushes();
  const bool before = document_.workbench().showsBefore();
  nodePlace_->setVisible(!nodes.empty());
  whatIfPlace_->setVisible(nodes.empty() && !brushes.empty());
  hintPlace_->setVisible(nodes.empty() && brushes.empty() && !before);

  const std::shared_ptr<const NodeEditor> editor = document_.workbench().nodeEditor();
  if (!editor) return;
  const std::shared_ptr<const NodeGraphSystem> graph = document_.workbench().editedNodeGraph();
  hint_->setText(tr("Drag a node to move it, or a box to select. Double-click adds one.") +
                 (graph ? tr(" Click a door to ask “what if”.") : tr(" Select two to link them.")));
  QString count = graph ? tr("%1 edited").arg(toQt(counted(editor->nodeChanges().size(), "node")))
                        : toQt(counted(editor->nodeChanges().size(), "edit"));
  if (graph && !graph->edits().whatIfs.empty()) count += ", " + toQt(counted(graph->edits().whatIfs.size(), "what-if"));
  if (nodes.size() > 1) count.prepend(tr("%1 selected; ").arg(nodes.size()));
  count_->setText(before ? tr("This is the graph before your edits") : count);

  if (!nodes.empty()) {
    showNode(nodes.back().entity, editor->nodeRules());
  } else if (!brushes.empty()) {
    showWhatIf(brushes.back().entity, EntityId(brushes.back().item.index));
  }
}

void EditBar::showNode(const Entity& node, const NodeRules& rules) {
  if (std::exchange(listedRules_, &rules) != &rules) {
    kind_->clear();
    for (const NodeRules::Kind& kind : rules.kinds) kind_->addItem(toQt(kind.title), toQt(kind.id));
    const bool hasActivity = std::ranges::count(rules.numbers, "activity", &NodeRules::Number::id) > 0;
    hints_[1]->setVisible(hasActivity);
    for (QLabel* label : findChildren<QLabel*>()) {
      if (label->buddy() == hints_[1]) label->setVisible(hasActivity);
    }
  }
  kind_->setCurrentIndex(kind_->findData(toQt(rules.kindOf(node)->id)));
  for (int axis = 0; axis < 3; ++axis) showValue(origin_[static_cast<std::size_t>(axis)], node.origin()[axis]);
  showValue(hints_[0], node.integer("hinttype"));
  showValue(hints_[1], node.integer("activity"));
  showValue(hints_[2], node.angles().y);
}

void EditBar::showWhatIf(const Entity& entity, EntityId id) {
  const NodeGraphSystem& graph = *tools_.shownGraph();
  subject_->setText(tr("What if %1 were").arg(toQt(entity.describe())));
  whatIf_->clear();
  whatIf_->addItem(tr("as in the map"), kAsInMap);
  if (isDoor(*graph.files().site, id)) {
    whatIf_->addItem(tr("open"), static_cast<int>(WhatIf::Open));
    whatIf_->addItem(tr("shut"), static_cast<int>(WhatIf::Shut));
  }
  whatIf_->addItem(tr("switched off"), static_cast<int>(WhatIf::Off));
  const WhatIfs& whatIfs = graph.edits().whatIfs;
  if (whatIfs.contains(id)) whatIf_->setCurrentIndex(whatIf_->findData(static_cast<int>(whatIfs.at(id))));
}

void addRepairDock(QMainWindow& window, Document& document) {
  auto* notes = new QPlainTextEdit;
  notes->setObjectName("repairNotes");
  notes->setReadOnly(true);
  notes->setFrameShape(QFrame::NoFrame);
  notes->setFocusPolicy(Qt::ClickFocus);
  notes->setMaximumHeight(kRepairHeight);
  auto* dock = new QDockWidget(EditBar::tr("What repair changes"), &window);
  dock->setObjectName("repairDock");
  dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
  dock->setWidget(notes);
  dock->toggleViewAction()->setVisible(false);
  window.addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Vertical);
  dock->hide();
  const auto show = [dock, notes, &document] {
    if (document.shown() != nullptr && (document.shown()->draft || document.workbench().showsBefore())) return;
    const NodeGraphSystem* graph = document.shown() != nullptr ? document.shown()->open.nodeGraph.get() : nullptr;
    const bool repaired = graph != nullptr && graph->edits().repair.value_or(false);
    dock->setVisible(repaired);
    if (!repaired) return;
    QStringList lines;
    for (const std::string& note : graph->graphs()->recording()->repairNotes) lines << toQt(note);
    notes->setPlainText(lines.isEmpty() ? EditBar::tr("Nothing needs repair.") : lines.join('\n'));
  };
  QObject::connect(&document, &Document::systemChanged, dock, show);
  QMetaObject::invokeMethod(dock, show, Qt::QueuedConnection);
}

}  // namespace nodescope
