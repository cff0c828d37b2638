#include "ui/window/system_menu.h"

#include <QDir>
#include <QFileInfo>
#include <QInputDialog>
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
bool confirmSaving(const Document& document, SystemId id, const NavigationSystem& system, QWidget* parent) {
  const std::string warning = id == SystemId::Nodes
                                  ? warnOfNodFormat(document.workspace()->files().site->profile).value_or("")
                                  : system.warningOnSaving();
  if (warning.empty()) return true;
  QMessageBox question(QMessageBox::Warning, QObject::tr("Before you save"), {},
                       QMessageBox::Save | QMessageBox::Cancel, parent);
  question.setObjectName("savingQuestion");
  question.setTextFormat(Qt::PlainText);
  question.setText(toQt(warning) + QObject::tr("\n\nSave it anyway?"));
  question.setDefaultButton(id == SystemId::NavMesh ? QMessageBox::Save : QMessageBox::Cancel);
  return question.exec() == QMessageBox::Save;
}

/// None if the user cancels.
std::optional<Change> askForGame(const std::vector<SaveTarget>& targets, QWidget* parent) {
  QStringList titles;
  for (const SaveTarget& target : targets) titles << toQt(target.title);
  QInputDialog dialog(parent);
  dialog.setObjectName("gameQuestion");
  dialog.setWindowTitle(QObject::tr("Which game?"));
  dialog.setLabelText(QObject::tr("Each Source game reads a file of its own kind. Save for:"));
  dialog.setComboBoxItems(titles);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return targets[static_cast<std::size_t>(titles.indexOf(dialog.textValue()))].change;
}

SystemPtr madeFor(SystemPtr system, const std::optional<Change>& game) {
  return game ? system->changed(*game).value() : system;
}

}  // namespace

SystemMenu::SystemMenu(Document& document, QWidget& window)
    : QMenu(tr("&System"), &window),
      saveGraph(makeAction(this, "saveGraph", tr("Save &graph (.nod)…"))),
      saveMesh(makeAction(this, "saveMesh", tr("Save the mesh (.nav)…"))),
      saveOwnFile(makeAction(this, "saveOwnFile", tr("Save its file…"))),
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
  connect(saveMesh, &QAction::triggered, save_, &QAction::trigger);
  connect(saveOwnFile, &QAction::triggered, save_, &QAction::trigger);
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
  saveMesh->setVisible(workspace != nullptr && choice.system == SystemId::NavMesh);
  saveGraph->setVisible(!saveMesh->isVisible());
  saveGraph->setEnabled(workspace != nullptr && workspace->files().site);
  const auto type = workspace != nullptr ? document_.shown()->open.system->fileType() : std::nullopt;
  save_->setEnabled(type.has_value());
  save_->setText(type ? tr("&Save the %1 (%2)…").arg(toQt(factsOf(*type).title), toQt(factsOf(*type).extension))
                      : tr("&Save its file…"));
  saveOwnFile->setVisible(save_->isEnabled() &&
                          (choice.system == SystemId::Sectors || choice.system == SystemId::Senses));
  saveOwnFile->setText(save_->text().remove('&'));
}

FileType SystemMenu::fileTypeOf(SystemId id, const std::optional<Change>& game) const {
  return id == SystemId::Nodes ? FileType::NodeGraph : *madeFor(document_.shown()->open.system, game)->fileType();
}

void SystemMenu::askToSave(SystemId id) {
  const SystemPtr system = document_.shown()->open.system;
  std::optional<Change> game;
  if (const std::vector<SaveTarget> targets = system->saveTargets(); id != SystemId::Nodes && !targets.empty()) {
    game = askForGame(targets, parentWidget());
    if (!game) return;
  }
  const SystemPtr saved = madeFor(system, game);
  if (!confirmSaving(document_, id, *saved, parentWidget())) return;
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
  const FileType type = id == SystemId::Nodes ? FileType::NodeGraph : *saved->fileType();
  const QString path =
      askWhereToSave(parentWidget(), tr("Save the %1").arg(toQt(factsOf(type).title)), suggestion, {type});
  if (isNewFolder && QFileInfo(path).path() != folder) QDir().rmdir(folder);
  if (!path.isEmpty()) saveTo(id, path, game);
}

void SystemMenu::saveTo(SystemId id, const QString& path, const std::optional<Change>& game) {
  Workspace workspace = *document_.workbench().workspace();
  // A .nod is always written from the rebuild, with the edits.
  if (id == SystemId::Nodes) workspace = workspace.withGraph(GraphSource::Rebuilt);
  document_.saving().saveWhenMade(path, fileTypeOf(id, game), [workspace, id, game](const Progress& progress) {
    return catchErrors(
        [&] { return madeFor(workspace.system(id, progress).value().system, game)->encode(progress).value(); });
  });
}

}  // namespace nodescope
