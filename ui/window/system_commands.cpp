#include "ui/window/system_commands.h"

#include <QFileDialog>
#include <QUndoStack>

#include "core/base/io/text.h"
#include "core/base/io/write_file.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"

namespace nodescope {
namespace {

/// The change has been made when this is pushed. From then on, undoing and redoing both swap the two states.
class ChangeStep : public QUndoCommand {
 public:
  ChangeStep(Systems& systems, SystemChanges before, const QString& text)
      : QUndoCommand(text), systems_(systems), other_(std::move(before)) {}

  void undo() override { systems_.setChanges(std::exchange(other_, systems_.changes())); }
  void redo() override {
    if (std::exchange(pushed_, true)) undo();
  }

 private:
  Systems& systems_;
  SystemChanges other_;
  bool pushed_ = false;
};

}  // namespace

SystemTabs::SystemTabs(Document& document) : document_(document) {
  setObjectName("system");
  setAccessibleName(tr("Navigation system"));
  setExpanding(false);
  setDrawBase(false);
  setElideMode(Qt::ElideRight);
  setFocusPolicy(Qt::TabFocus);
  connect(this, &QTabBar::currentChanged, this,
          [this](int index) { document_.systems().choose(static_cast<std::size_t>(index)); });
  connect(&document, &Document::systemChanged, this, &SystemTabs::refresh);
  connect(&document.systems(), &Systems::choiceChanged, this, &SystemTabs::refresh);
  refresh();
}

void SystemTabs::refresh() {
  const QSignalBlocker quiet(this);
  const std::vector<SystemSlot>& all = document_.systems().all();
  while (count() > std::ssize(all)) removeTab(count() - 1);
  while (count() < std::ssize(all)) addTab({});
  for (int index = 0; index < count(); ++index) setTabText(index, toQt(all[static_cast<std::size_t>(index)].title));
  setCurrentIndex(static_cast<int>(document_.systems().chosen()));
  if (parentWidget() != nullptr || count() < 2) setVisible(count() > 1);
}

SystemMenu::SystemMenu(Document& document, QUndoStack& history, QWidget& window)
    : QMenu(tr("&System"), &window),
      document_(document),
      companions_(new QMenu(tr("Show &together with"), this)),
      save_(makeAction(this, "saveSystem", tr("&Save its file…"), {}, Qt::CTRL | Qt::ALT | Qt::Key_S)) {
  setObjectName("systemMenu");
  companions_->setObjectName("companions");
  addSeparator();
  addMenu(companions_);
  addAction(save_);
  connect(save_, &QAction::triggered, this, &SystemMenu::askToSave);
  connect(&document, &Document::systemChanged, this, &SystemMenu::refresh);
  connect(&document.systems(), &Systems::choiceChanged, this, &SystemMenu::refresh);
  connect(&document.systems(), &Systems::changeMade, &history,
          [&history, &document](const SystemChanges& before, const QString& title) {
            history.push(new ChangeStep(document.systems(), before, title));
          });
  refresh();
}

void SystemMenu::refresh() {
  // One of them may be what was triggered.
  for (QAction* action : std::exchange(choices_, {})) {
    removeAction(action);
    companions_->removeAction(action);
    action->setObjectName({});
    action->deleteLater();
  }
  Systems& systems = document_.systems();
  QAction* separator = actions().constFirst();
  for (std::size_t index = 0; index < systems.all().size(); ++index) {
    const SystemSlot& slot = systems.all()[index];
    const auto add = [&](const char* prefix, bool checked) {
      auto* action = new QAction(toQt(slot.title), this);
      action->setObjectName(prefix + toQt(slot.id));
      action->setCheckable(true);
      action->setChecked(checked);
      choices_.append(action);
      return action;
    };
    QAction* show = add("system-", index == systems.chosen());
    show->setShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)));
    connect(show, &QAction::triggered, this, [this, index] {
      document_.systems().choose(index);
      refresh();
    });
    insertAction(separator, show);
    if (index == systems.chosen()) continue;
    QAction* with = add("companion-", index == systems.companion());
    connect(with, &QAction::triggered, this,
            [this, index](bool on) { document_.systems().setCompanion(on ? std::optional(index) : std::nullopt); });
    companions_->addAction(with);
  }
  companions_->setEnabled(systems.all().size() > 1);
  const auto kind = systems.current() ? systems.current()->fileKind() : std::nullopt;
  save_->setEnabled(kind.has_value());
  save_->setText(kind ? tr("&Save the %1 (%2)…").arg(toQt(lowerCase(kind->title)), toQt(kind->extension))
                      : tr("&Save its file…"));
}

void SystemMenu::askToSave() {
  const FileKind kind = *document_.systems().current()->fileKind();
  const QString extension = toQt(kind.extension);
  QFileDialog dialog(parentWidget(), tr("Save"), QFileInfo(document_.path()).path(),
                     QString("%1 (*%2)").arg(toQt(kind.title), extension));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(extension.mid(1));
  dialog.selectFile(toQt(document_.workspace()->opened.stem()) + extension);
  if (dialog.exec() == QDialog::Accepted) saveTo(dialog.selectedFiles().constFirst());
}

void SystemMenu::saveTo(const QString& path) {
  const QString shown = QDir::toNativeSeparators(path);
  const Result<Bytes> bytes = document_.systems().current()->encode();
  if (!bytes) return document_.reportProblem(tr("%1: %2").arg(shown, toQt(bytes.error().cause)));
  if (const Status written = writeFile(toPath(path), *bytes); !written) {
    return document_.reportProblem(toQt(written.error().message()));
  }
  emit told(tr("Saved %1").arg(shown));
}

}  // namespace nodescope
