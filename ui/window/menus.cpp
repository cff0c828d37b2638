#include "ui/window/menus.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

#include "core/model/overlay/legend.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/window/docks.h"
#include "ui/window/file_commands.h"
#include "ui/window/go_commands.h"

namespace nodescope {
namespace {

constexpr std::size_t kDigitKeys = 9;

/// Adds a switch that is checked whenever `isOn` holds for the document's filter.
template <class IsOn, class Toggle>
QAction* addFilterSwitch(QMenu& menu, Document& document, const QString& text, IsOn isOn, Toggle toggle) {
  QAction* action = menu.addAction(plainCaption(text));
  action->setCheckable(true);
  action->setChecked(isOn());
  QObject::connect(action, &QAction::triggered, &document, toggle);
  QObject::connect(&document.view(), &ViewState::filterChanged, action, [action, isOn] { action->setChecked(isOn()); });
  return action;
}

void listLayers(QMenu& menu, Document& document) {
  menu.clear();
  qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  menu.setEnabled(document.system() != nullptr);
  if (!document.system()) return;
  const Overlay& overlay = document.view().overlay();
  std::size_t keys = 0;
  for (const LegendEntry& row : layerRowsOf(overlay, {})) {
    const LayerIndex layer = row.layer;
    QAction* action = addFilterSwitch(
        menu, document, toQt(row.title), [&document, layer] { return document.view().layerShown(layer); },
        [&document, layer](bool shown) { document.view().setLayerShown(layer, shown); });
    if (overlay.layers[layer].role <= LayerRole::Stage && keys < kDigitKeys)
      action->setShortcut(QString::number(++keys));
  }
  menu.addSeparator();
  QMenu* hulls = menu.addMenu(QObject::tr("&Hull"));
  hulls->setEnabled(!document.system()->hullNames().empty());
  int hull = 0;
  for (const std::string& name : document.system()->hullNames()) {
    addFilterSwitch(
        *hulls, document, toQt(name), [&document, hull] { return document.view().hull() == hull; },
        [&document, hull](bool only) { document.view().setHull(only ? std::optional(hull) : std::nullopt); });
    ++hull;
  }
}

void addFileMenu(QMainWindow& window, const FileCommands& files, QAction* startPage) {
  QMenu* menu = window.menuBar()->addMenu(QObject::tr("&File"));
  menu->addActions({files.open, files.openFolder, files.otherMap});
  menu->addMenu(files.recent);
  menu->addActions({files.openSample, startPage});
  menu->addSeparator();
  menu->addMenu(files.games);
  menu->addActions({files.wadFolders, files.importMesh, files.setUpEditor});
  menu->addSeparator();
  menu->addAction(files.exportPng);
  menu->addSeparator();
  menu->addAction(QObject::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void addViewMenu(QMainWindow& window, const Commands& commands) {
  QMenu* menu = window.menuBar()->addMenu(QObject::tr("&View"));
  menu->addActions({commands.view3d, commands.viewPlan, commands.viewFront, commands.viewSide, commands.twoViews});
  menu->addSeparator();
  menu->addActions({commands.frameSelection, commands.frameAll, commands.selectNothing});
  menu->addSeparator();
  menu->addActions({commands.isolate, commands.hide, commands.showAll});
  menu->addSeparator();
  menu->addActions(commands.surfaceModes);
  menu->addSeparator();
  menu->addActions(commands.levelSwitches);
  menu->addSeparator();
  menu->addAction(commands.colourBlind);
}

void addLayersMenu(QMainWindow& window, Document& document) {
  QMenu* menu = window.menuBar()->addMenu(QObject::tr("&Layers"));
  const auto list = [menu, &document] { listLayers(*menu, document); };
  // Later, since one of its own actions may be the cause.
  QObject::connect(&document, &Document::systemChanged, menu, list, Qt::QueuedConnection);
  QObject::connect(&document.view(), &ViewState::overlayChanged, menu, list, Qt::QueuedConnection);
  list();
}

void addPlaybackMenu(QMainWindow& window, const Commands& commands, const GoCommands& go) {
  QMenu* menu = window.menuBar()->addMenu(QObject::tr("&Playback"));
  menu->addAction(commands.play);
  menu->addSeparator();
  for (QAction* action : commands.transport) {
    if (action != commands.play) menu->addAction(action);
  }
  menu->addSeparator();
  menu->addActions(go.breakpoints);
  menu->addSeparator();
  menu->addActions({commands.slower, commands.faster, commands.follow});
}

void addGoMenu(QMainWindow& window, const GoCommands& go) {
  QMenu* menu = window.menuBar()->addMenu(QObject::tr("&Go"));
  menu->addActions({go.goTo, go.copyCoordinates});
}

void addPanelsMenu(QMainWindow& window, Docks& docks) {
  QMenu* menu = window.menuBar()->addMenu(QObject::tr("Pa&nels"));
  menu->addActions(docks.focusActions());
  menu->addSeparator();
  QMenu* shown = menu->addMenu(QObject::tr("&Show or hide"));
  for (QDockWidget* dock : docks.all()) shown->addAction(dock->toggleViewAction());
  menu->addSeparator();
  menu->addAction(QObject::tr("&Reset the layout"), &docks, &Docks::arrange)->setObjectName("resetLayout");
}

void addSummary(QToolBar& bar, Document& document) {
  auto* summary = new ElidedLabel;
  summary->setObjectName("summary");
  summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  summary->setMinimumWidth(1);
  summary->setContentsMargins(4, 0, 4, 0);
  bar.addWidget(summary);
  const auto show = [summary, &document] {
    if (document.system()) {
      const bool aside = document.workspace()->setsChangesAside(document.shown()->choice.system);
      summary->setText((aside ? QObject::tr("Without your changes. ") : QString()) +
                       toQt(document.system()->summary()));
    } else {
      summary->setText(document.opener().loader().busy()
                           ? QObject::tr("Opening…")
                           : QObject::tr("Open a map, a graph, an archive or a mod folder, or drop one here."));
    }
  };
  QObject::connect(&document, &Document::systemChanged, summary, show);
  QObject::connect(&document.opener().loader(), &Worker::changed, summary, show);
  show();
}

}  // namespace

void addMenus(QMainWindow& window, Document& document, const Commands& commands, const FileCommands& files,
              const GoCommands& go, Docks& docks) {
  addFileMenu(window, files, docks.startPage());
  addViewMenu(window, commands);
  addLayersMenu(window, document);
  addPlaybackMenu(window, commands, go);
  addGoMenu(window, go);
  addPanelsMenu(window, docks);
}

void addToolBar(QMainWindow& window, Document& document, const Commands& commands, const FileCommands& files) {
  QToolBar* bar = window.addToolBar(QObject::tr("Toolbar"));
  bar->setObjectName("toolbar");
  bar->setMovable(false);
  bar->setIconSize({18, 18});
  bar->toggleViewAction()->setVisible(false);
  bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  for (QAction* action : {files.open, files.exportPng, commands.frameSelection, commands.frameAll}) {
    action->setPriority(QAction::LowPriority);  // Shown without its text.
  }
  bar->addActions({files.open, files.exportPng});
  bar->addSeparator();
  bar->addActions({commands.view3d, commands.viewPlan, commands.viewFront, commands.viewSide, commands.twoViews,
                   commands.frameSelection, commands.frameAll});
  bar->addSeparator();
  addSummary(*bar, document);
}

}  // namespace nodescope
