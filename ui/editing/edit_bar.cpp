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
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/editing/edit_tools.h"
#include "ui/editing/editor.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

constexpr int kCoarsestGrid = 128;
constexpr int kCoordinateWidth = 76;
constexpr int kHintWidth = 54;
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
  row.addWidget(caption(title));
  row.addWidget(box);
  return box;
}

void showValue(QDoubleSpinBox* box, double value) {
  const QSignalBlocker quiet(box);
  // Setting it again would throw away what is being typed.
  if (box->value() != value) box->setValue(value);
}

}  // namespace

EditBar::EditBar(Document& document, Editor& editor, EditTools& tools)
    : QToolBar(tr("Edit")), document_(document), editor_(editor), tools_(tools), count_(caption()) {
  setObjectName("editBar");
  setMovable(false);
  toggleViewAction()->setVisible(false);
  addWidget(makeGrid());
  addActions({tools.before, tools.repair});
  addSeparator();
  addActions({tools.duplicate, tools.remove});
  nodePlace_ = addWidget(makeNodeFields());
  whatIfPlace_ = addWidget(makeWhatIf());
  QLabel* hint = caption(tr("Click a floor to add a node, drag a node to move it, or click a door to ask “what if”."));
  hint->setIndent(8);
  hintPlace_ = addWidget(hint);
  count_->setObjectName("editCount");
  count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  count_->setIndent(8);
  count_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  // The row must not change height with the selection, or the view would jump under the cursor.
  count_->setMinimumHeight(std::max(kind_->sizeHint().height(), origin_[0]->sizeHint().height()));
  addWidget(count_);

  connect(tools.mode, &QAction::toggled, this, &EditBar::refresh);
  connect(&document, &Document::selectionChanged, this, &EditBar::refresh);
  connect(&editor, &Editor::changed, this, &EditBar::refresh);
  connect(&editor, &Editor::rebuilt, this, &EditBar::refresh);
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
  kind_->addItem(tr("Land or water"), "info_node");
  kind_->addItem(tr("Air"), "info_node_air");
  row->addWidget(kind_);
  connect(kind_, &QComboBox::activated, this, [this] {
    edit(tr("change kind"),
         [&](Entity& node) { node.set("classname", kind_->currentData().toString().toStdString()); });
  });
  for (int axis = 0; axis < 3; ++axis) {
    const QString name(QChar('x' + axis));
    QDoubleSpinBox* box = addNumber(*row, name, limits::kCoordinate, 1, kCoordinateWidth);
    origin_[static_cast<std::size_t>(axis)] = box;
    box->setObjectName("node-" + name);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double value) {
      edit(tr("move node"), [&](Entity& node) {
        Vec3 origin = node.origin();
        origin[axis] = static_cast<float>(value);
        node = movedTo(node, origin);
      });
    });
  }
  const std::array<std::pair<QString, std::string>, 3> keys{
      {{tr("Hint"), "hinttype"}, {tr("Activity"), "activity"}, {tr("Yaw"), "angles"}}};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const std::string& key = keys[index].second;
    hints_[index] = addNumber(*row, keys[index].first, std::numeric_limits<std::int16_t>::max(), 0, kHintWidth);
    hints_[index]->setObjectName("node-" + toQt(key));
    connect(hints_[index], &QDoubleSpinBox::valueChanged, this, [this, key](double value) {
      edit(tr("change hint"), [&](Entity& node) {
        const std::string number = std::to_string(std::lround(value));
        if (key != "angles") return node.set(key, number);
        std::erase_if(node.keys, [](const KeyValue& pair) { return pair.key == "angle"; });
        node.set(key, "0 " + number + " 0");
      });
    });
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
    if (const EntityId id = selectedBrushes()) {
      editor_.setWhatIf(id, choice == kAsInMap ? std::nullopt : std::optional(static_cast<WhatIf>(choice)));
    }
  });
  return fields;
}

void EditBar::edit(const QString& undoText, const std::function<void(Entity&)>& change) {
  const EntityId id = tools_.selectedNode();
  if (!id) return;
  Entity node = *editor_.entity(id);
  change(node);
  editor_.apply({{id, std::move(node)}}, undoText);
}

EntityId EditBar::selectedBrushes() const {
  const Item item = document_.selection().item;
  const EntityId id(item.index);
  const Site* site = editor_.site();
  return item.kind == ItemKind::Entity && site != nullptr && id != kWorldEntity && site->placed(id) != nullptr
             ? id
             : EntityId{};
}

void EditBar::refresh() {
  setVisible(tools_.mode->isChecked());
  const Entity* node = editor_.entity(tools_.selectedNode());
  const EntityId brushes = selectedBrushes();
  nodePlace_->setVisible(node != nullptr);
  whatIfPlace_->setVisible(bool(brushes));
  hintPlace_->setVisible(node == nullptr && !brushes && !editor_.showsBefore());
  const Edits& edits = editor_.edits();
  QString count = tr("%1 edited").arg(toQt(counted(edits.nodes.size(), "node")));
  if (!edits.whatIfs.empty()) count += ", " + toQt(counted(edits.whatIfs.size(), "what-if"));
  count_->setText(editor_.showsBefore() ? tr("This is the graph before your edits") : count);

  if (node != nullptr) {
    kind_->setCurrentIndex(kind_->findData(toQt(node->className())));
    for (int axis = 0; axis < 3; ++axis) showValue(origin_[static_cast<std::size_t>(axis)], node->origin()[axis]);
    showValue(hints_[0], node->integer("hinttype"));
    showValue(hints_[1], node->integer("activity"));
    showValue(hints_[2], node->angles().y);
  } else if (brushes) {
    subject_->setText(tr("What if %1 were").arg(toQt(editor_.entity(brushes)->describe())));
    whatIf_->clear();
    whatIf_->addItem(tr("as in the map"), kAsInMap);
    if (isDoor(*editor_.site(), brushes)) {
      whatIf_->addItem(tr("open"), static_cast<int>(WhatIf::Open));
      whatIf_->addItem(tr("shut"), static_cast<int>(WhatIf::Shut));
    }
    whatIf_->addItem(tr("switched off"), static_cast<int>(WhatIf::Off));
    const auto chosen = edits.whatIfs.find(brushes);
    if (chosen != edits.whatIfs.end()) whatIf_->setCurrentIndex(whatIf_->findData(static_cast<int>(chosen->second)));
  }
}

void addRepairDock(QMainWindow& window, Editor& editor) {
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
  const auto show = [dock, notes, &editor] {
    dock->setVisible(editor.edits().repair);
    if (!editor.edits().repair || editor.busy() || editor.showsBefore()) return;
    QStringList lines;
    for (const std::string& note : editor.graphs()->recording()->repairNotes) lines << toQt(note);
    notes->setPlainText(lines.isEmpty() ? EditBar::tr("Nothing needs repair.") : lines.join('\n'));
  };
  QObject::connect(&editor, &Editor::rebuilt, dock, show);
  QMetaObject::invokeMethod(dock, show, Qt::QueuedConnection);
}

}  // namespace nodescope
