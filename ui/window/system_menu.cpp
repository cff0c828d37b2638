#include "ui/window/system_menu.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/save_place.h"
#include "ui/widgets/save_dialog.h"
#include "ui/window/system_bar.h"

namespace nodescope {
namespace {

/// True at once if there is nothing to know about the file. Otherwise it says that, and asks.
bool confirmSaving(const Document& document, SystemId id, QWidget* parent) {
  const std::string warning = id == SystemId::Nodes
                                  ? warnOfNodFormat(document.workspace()->files().site->profile).value_or("")
                                  : document.shown()->open.system->warningOnSaving();
  if (warning.empty()) return true;
  QMessageBox question(QMessageBox::Warning, QObject::tr("Save the graph"), {}, QMessageBox::Save | QMessageBox::Cancel,
                       parent);
  question.setObjectName("savingQuestion");
  question.setTextFormat(Qt::PlainText);
  question.setText(toQt(warning) + QObject::tr("\n\nSave it anyway?"));
  question.setDefaultButton(QMessageBox::Cancel);
  return question.exec() == QMessageBox::Save;
}

}  // namespace

SystemMenu::SystemMenu(Document& document, QWidget& window)
    : QMenu(tr("&System"), &window),
      saveGraph(makeAction(this, "saveGraph", tr("Save &graph (.nod)…"))),
      document_(document),
      companions_(new QMenu(tr("Show &together with"), this)),
      save_(makeAction(this, "saveSystem", tr("&Save its file…"), {}, Qt::CTRL | Qt::ALT | Qt::Key_S)) {
  setObjectName("systemMenu");
  companions_->setObjectName("companions");
  const auto [rebuilt, stored] = makeGraphSwitch(document, this, "graph-");
  addSeparator();
  addActions({stored, rebuilt});
  addSeparator();
  addMenu(companions_);
  addAction(save_);
  connect(save_, &QAction::triggered, this, [this] { askToSave(document_.shown()->choice.system); });
  connect(saveGraph, &QAction::triggered, this, [this] { askToSave(SystemId::Nodes); });
  connect(&document, &Document::opened, this, &SystemMenu::refresh);
  connect(&document.workbench(), &Workbench::choiceChanged, this, &SystemMenu::refresh);
  refresh();
}

void SystemMenu::listSystems() {
  qDeleteAll(std::exchange(choices_, {}) + std::exchange(companionChoices_, {}));
  QAction* separator = actions().constFirst();
  for (const SystemId id : listed_) {
    const auto add = [&](const char* prefix, QList<QAction*>& list) {
      auto* action = new QAction(toQt(typeOf(id).title), this);
      action->setObjectName(prefix + toQt(nameOf(id)));
      action->setCheckable(true);
      return list.emplace_back(action);
    };
    QAction* show = add("system-", choices_);
    show->setShortcut(QKeySequence(QString("Alt+%1").arg(choices_.size())));
    connect(show, &QAction::triggered, this, [this, id] {
      document_.workbench().choose(id);
      refresh();
    });
    insertAction(separator, show);
    QAction* with = add("companion-", companionChoices_);
    connect(with, &QAction::triggered, this,
            [this, id](bool on) { document_.workbench().setCompanion(on ? std::optional(id) : std::nullopt); });
    companions_->addAction(with);
  }
}

void SystemMenu::refresh() {
  const Workspace* workspace = document_.workbench().workspace();
  if (workspace != nullptr && std::exchange(listed_, workspace->systems()) != listed_) listSystems();
  const SystemChoice& choice = document_.workbench().choice();
  for (qsizetype index = 0; const SystemId id : listed_) {
    choices_[index]->setChecked(id == choice.system);
    companionChoices_[index]->setChecked(id == choice.companion);
    companionChoices_[index++]->setVisible(id != choice.system);
  }
  companions_->setEnabled(listed_.size() > 1);
  saveGraph->setEnabled(workspace != nullptr && workspace->files().site);
  const auto type = workspace != nullptr ? document_.shown()->open.system->fileType() : std::nullopt;
  save_->setEnabled(type.has_value());
  save_->setText(type ? tr("&Save the %1 (%2)…").arg(toQt(factsOf(*type).title), toQt(factsOf(*type).extension))
                      : tr("&Save its file…"));
}

FileType SystemMenu::fileTypeOf(SystemId id) const {
  return id == SystemId::Nodes ? FileType::NodeGraph : *document_.shown()->open.system->fileType();
}

void SystemMenu::askToSave(SystemId id) {
  if (!confirmSaving(document_, id, parentWidget())) return;
  if (id == SystemId::Nodes && !document_.workbench().editedNodeGraph()->edits().whatIfs.empty() &&
      QMessageBox::question(
          parentWidget(), tr("Save the graph"),
          tr("This graph was built with a “what if”, which the map does not have. Save it anyway?")) !=
          QMessageBox::Yes) {
    return;
  }
  const QString suggestion = suggestedSystemPath(document_, id);
  // The dialog cannot start in a folder that is not there yet.
  const QString folder = QFileInfo(suggestion).path();
  const bool isNewFolder = id == SystemId::Waypoints && QDir().mkdir(folder);
  const FileType type = fileTypeOf(id);
  const QString path =
      askWhereToSave(parentWidget(), tr("Save the %1").arg(toQt(factsOf(type).title)), suggestion, {type});
  if (isNewFolder && QFileInfo(path).path() != folder) QDir().rmdir(folder);
  if (!path.isEmpty()) saveTo(id, path);
}

void SystemMenu::saveTo(SystemId id, const QString& path) {
  Workspace workspace = *document_.workbench().workspace();
  // A .nod is always written from the rebuild, with the edits.
  if (id == SystemId::Nodes) workspace = workspace.withGraph(GraphSource::Rebuilt);
  document_.saving().saveWhenMade(path, fileTypeOf(id), [workspace, id](const Progress& progress) {
    return catchErrors([&] { return workspace.system(id, progress).value().system->encode(progress).value(); });
  });
}

}  // namespace nodescope
