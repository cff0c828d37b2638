#include "ui/window/system_bar.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>
#include <algorithm>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

QString describeGraph(const Workspace& workspace, SystemId id, GraphSource source) {
  const FileRef* file = workspace.storedFile(typeOf(id).followsNodeGraph ? SystemId::Nodes : id);
  const std::string_view why = workspace.whyRebuilt(id);
  if (source == GraphSource::Stored) {
    return why.empty() ? SystemBar::tr("%1, which the game uses").arg(toQt(file->name()))
                       : SystemBar::tr("%1. The game would not use it, because %2.").arg(toQt(file->name()), toQt(why));
  }
  return why.empty() ? SystemBar::tr("Built anew from the map, with its stages")
                     : SystemBar::tr("Built anew from the map, as the game would");
}

}  // namespace

std::array<QAction*, 2> makeGraphSwitch(Document& document, QObject* owner, const char* namePrefix) {
  auto* group = new QActionGroup(owner);
  std::array<QAction*, 2> actions{};
  for (const GraphSource source : {GraphSource::Rebuilt, GraphSource::Stored}) {
    const bool stored = source == GraphSource::Stored;
    QAction* action = actions[static_cast<std::size_t>(source)] =
        group->addAction(stored ? SystemBar::tr("St&ored graph") : SystemBar::tr("&Rebuilt graph"));
    action->setObjectName(namePrefix + toQt(nameOf(source)));
    action->setIconText(stored ? SystemBar::tr("Stored") : SystemBar::tr("Rebuilt"));
    action->setCheckable(true);
    Workbench& workbench = document.workbench();
    const auto show = [action, source, &workbench] {
      const Workspace* workspace = workbench.workspace();
      const SystemId id = workbench.choice().system;
      action->setEnabled(workspace != nullptr && workspace->hasBothGraphs(id));
      if (workspace == nullptr) return;
      // What is shown counts, since an unreadable file gives way to the rebuild.
      if ((workbench.busy() ? workspace->graphOf(id) : workbench.shown()->open.source) == source)
        action->setChecked(true);
      action->setToolTip(action->isEnabled() ? plainToolTip(describeGraph(*workspace, id, source)) : QString());
    };
    QObject::connect(action, &QAction::triggered, &workbench, [source, &workbench] { workbench.chooseGraph(source); });
    QObject::connect(&workbench, &Workbench::choiceChanged, action, show);
    QObject::connect(&document, &Document::opened, action, show);
    show();
  }
  return actions;
}

SystemBar::SystemBar(Document& document) : document_(document), tabs_(new QTabBar), graphs_(new QWidget) {
  tabs_->setObjectName("system");
  tabs_->setAccessibleName(tr("Navigation system"));
  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);
  tabs_->setElideMode(Qt::ElideRight);
  tabs_->setFocusPolicy(Qt::TabFocus);

  graphs_->setObjectName("graphSwitch");
  auto* buttons = new QHBoxLayout(graphs_);
  buttons->setContentsMargins(6, 0, 6, 0);
  buttons->setSpacing(2);
  QLabel* caption = quietLabel(tr("Graph:"));
  caption->setWordWrap(false);
  buttons->addWidget(caption);
  const auto [rebuilt, stored] = makeGraphSwitch(document, this, "show-");
  for (QAction* action : {stored, rebuilt}) {
    QToolButton* button = actionButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    buttons->addWidget(button);
  }

  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(tabs_, 1);
  layout->addWidget(graphs_);
  connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
    document_.workbench().choose(document_.workbench().workspace()->systems()[static_cast<std::size_t>(index)]);
  });
  connect(&document, &Document::opened, this, &SystemBar::refresh);
  connect(&document.workbench(), &Workbench::choiceChanged, this, &SystemBar::refresh);
  refresh();
}

void SystemBar::refresh() {
  const QSignalBlocker quiet(tabs_);
  const Workspace* workspace = document_.workbench().workspace();
  const SystemId chosen = document_.workbench().choice().system;
  const std::vector<SystemId> all = workspace != nullptr ? workspace->systems() : std::vector<SystemId>();
  while (tabs_->count() > std::ssize(all)) tabs_->removeTab(tabs_->count() - 1);
  while (tabs_->count() < std::ssize(all)) tabs_->addTab({});
  for (int index = 0; const SystemId id : all) tabs_->setTabText(index++, toQt(typeOf(id).title));
  tabs_->setCurrentIndex(static_cast<int>(std::ranges::find(all, chosen) - all.begin()));
  tabs_->setVisible(all.size() > 1);
  graphs_->setVisible(workspace != nullptr && workspace->hasBothGraphs(chosen));
}

}  // namespace nodescope
