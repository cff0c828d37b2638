#include "ui/editing/edits_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include <map>
#include <set>

#include "core/base/io/text.h"
#include "core/model/editing/mesh_editor.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

/// The node that a change is to, if it is to one.
std::optional<ItemKey> nodeOfChange(const SystemChange& each) {
  const auto named = each.change.arguments.find(each.change.tool == "add" ? kMadeKey : "node");
  if (!isNodeTool(each.change.tool) || named == each.change.arguments.end()) return std::nullopt;
  return ItemKey::parse(named->second);
}

}  // namespace

EditsPanel::EditsPanel(Document& document)
    : document_(document),
      hint_(quietLabel()),
      purpose_(plainLabel()),
      list_(new QListWidget),
      revert_(new QPushButton(tr("Revert"))) {
  setObjectName("edits");
  list_->setObjectName("editList");
  list_->setWordWrap(true);
  list_->setAlternatingRowColors(true);
  list_->setSpacing(4);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  purpose_->setObjectName("editPurpose");
  purpose_->setMinimumWidth(1);
  revert_->setObjectName("revertEdit");
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(hint_);
  layout->addWidget(list_, 1);
  layout->addWidget(purpose_);
  layout->addWidget(revert_);
  connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
    const QList<QListWidgetItem*> chosen = list_->selectedItems();
    revert_->setEnabled(!chosen.isEmpty());
    purpose_->clear();
    if (chosen.size() == 1) goTo(list_->row(chosen.front()));
  });
  connect(revert_, &QPushButton::clicked, this, &EditsPanel::revertChosen);
  connect(&document, &Document::opened, this, &EditsPanel::list);
  connect(&document.workbench(), &Workbench::changesChanged, this, &EditsPanel::list);
  connect(&document, &Document::systemChanged, this, &EditsPanel::learnTools);
  connect(&document, &Document::systemChanged, this, &EditsPanel::markAbsent);
  list();
}

EditsPanel::Edit EditsPanel::describeNode(const NodeEditor& editor, EntityId node) {
  const Level& level = editor.mapLevel();
  const Entity* before = node.index() < level.entities.size() ? &level.entity(node) : nullptr;
  const Entity* after = editedEntity(level, editor.nodeChanges(), node);
  Edit edit{.node = node};
  for (const Entity* entity : {before, after}) {
    if (entity != nullptr) edit.place.add(entity->origin());
  }
  const QString label = toQt(editor.nameOfNode(node));
  const QString place = toQt(formatPoint((after != nullptr ? after : before)->origin()));
  if (before == nullptr || after == nullptr) {
    edit.text = (after != nullptr ? tr("Added %1 at %2") : tr("Deleted %1 at %2")).arg(label).arg(place);
  } else if (before->origin() != after->origin()) {
    edit.text = tr("Moved %1 by %2 units, to %3")
                    .arg(label)
                    .arg(qRound(glm::distance(before->origin(), after->origin())))
                    .arg(place);
  } else {
    edit.text = tr("Changed %1 at %2").arg(label).arg(place);
  }
  return edit;
}

ToldEdit EditsPanel::tellByForm(const SystemChange& each) const {
  if (const auto forms = toolForms_.find(each.system); forms != toolForms_.end()) {
    const auto form = std::ranges::find(forms->second, each.change.tool, &Form::id);
    if (form != forms->second.end()) return tellToolUse(*form, each.change);
  }
  return {std::string(typeOf(each.system).title) + ": " + each.change.describe()};
}

void EditsPanel::learnTools() {
  const Shown* shown = document_.shown();
  if (shown == nullptr || toolForms_.contains(shown->choice.system)) return;
  std::vector<Form>& forms = toolForms_[shown->choice.system];
  for (Tool& tool : shown->open.system->tools()) forms.push_back(std::move(tool.form));
  list();
}

void EditsPanel::list() {
  list_->clear();
  purpose_->clear();
  edits_.clear();
  const Workspace* workspace = document_.workbench().workspace();
  const Changes none;
  const Changes& changes = workspace != nullptr ? workspace->changes() : none;
  const std::shared_ptr<const NodeEditor> editor = changes.empty() ? nullptr : workspace->nodeEditor();
  std::map<std::string, std::size_t> rowOf;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    const SystemChange& each = changes[index];
    if (each.system == SystemId::NavMesh) {
      const ToldEdit told = tellMeshEdit(each.change);
      edits_.push_back({.text = toQt(told.text), .changes = {index}, .place = told.place});
      edits_.back().purpose = toQt(document_.findings().purposeOf(each.change));
      continue;
    }
    const bool isToNodes = editor && each.system == workspace->systemWithNodes();
    const std::optional<ItemKey> key = isToNodes ? nodeOfChange(each) : std::nullopt;
    if (!key) {
      const std::string words = isToNodes ? editor->tellChange(each.change) : "";
      const ToldEdit told = words.empty() ? tellByForm(each) : ToldEdit{words};
      edits_.push_back({.text = toQt(told.text), .changes = {index}, .place = told.place});
      continue;
    }
    const EntityId node = editor->idOf(*key);
    // One that was added and deleted again is no edit.
    if (!node && !key->kind.starts_with("info_node")) continue;
    if (rowOf.emplace(key->text(), edits_.size()).second) {
      edits_.push_back(node && editor->nodeChanges().contains(node)
                           ? describeNode(*editor, node)
                           : Edit{tr("Not applied: the map no longer has the %1 at %2")
                                      .arg(toQt(key->kind), toQt(formatPoint(key->place)))});
    }
    Edit& edit = edits_[rowOf[key->text()]];
    edit.changes.push_back(index);
    edit.purpose = toQt(document_.findings().purposeOf(each.change));
  }
  for (const Edit& edit : edits_) list_->addItem(edit.text);
  hint_->setText(edits_.empty() ? tr("Your edits and fixes are listed here.")
                                : tr("%1. Click one to go there.").arg(toQt(counted(edits_.size(), "edit"))));
  revert_->setEnabled(false);
  markAbsent();
}

void EditsPanel::markAbsent() {
  const Shown* shown = document_.shown();
  if (shown == nullptr || shown->choice.system != SystemId::NavMesh) return;
  const Changes& changes = shown->workspace.changes();
  if (changes != document_.workbench().workspace()->changes()) return;
  const bool showsStored = shown->open.source == GraphSource::Stored;
  const std::vector<SkippedChange>& skipped = shown->open.skipped;
  std::size_t meshEdits = 0;
  for (int row = 0; const Edit& edit : edits_) {
    QListWidgetItem* item = list_->item(row++);
    if (edit.changes.front() >= changes.size()) return;
    const SystemChange& each = changes[edit.changes.front()];
    if (each.system != SystemId::NavMesh) continue;
    const auto failed = std::ranges::find(skipped, meshEdits++, &SkippedChange::index);
    if (failed != skipped.end()) {
      item->setText(tr("Not applied, as %1: %2").arg(toQt(failed->why.cause), edit.text));
    } else if (isToStoredMesh(each) == showsStored || (!showsStored && each.change.tool == "place")) {
      item->setText(edit.text);
    } else {
      item->setText((showsStored ? tr("In the generated mesh: %1") : tr("In the stored mesh: %1")).arg(edit.text));
    }
  }
}

void EditsPanel::goTo(int row) {
  const Edit& edit = edits_[static_cast<std::size_t>(row)];
  if (!edit.purpose.isEmpty()) purpose_->setText(tr("It fixes: %1").arg(edit.purpose));
  if (!edit.node && !edit.place.empty()) document_.framing().goTo({{}, edit.place.grown(96)});
  if (!edit.node || document_.shown()->open.system->nodeEditor() == nullptr) return;
  const Item item = document_.system()->locate("ent:" + std::to_string(edit.node.value)).value_or(Location()).item;
  document_.framing().goTo({isNode(item) ? item : Item{}, edit.place.grown(96)});
}

void EditsPanel::revertChosen() {
  std::set<std::size_t> reverted;
  for (const QListWidgetItem* item : list_->selectedItems()) {
    const Edit& edit = edits_[static_cast<std::size_t>(list_->row(item))];
    reverted.insert(edit.changes.begin(), edit.changes.end());
  }
  Changes rest = document_.workbench().workspace()->changes();
  std::size_t index = 0;
  std::erase_if(rest, [&](const SystemChange&) { return reverted.contains(index++); });
  document_.workbench().setChanges(std::move(rest), tr("revert"));
}

}  // namespace nodescope
