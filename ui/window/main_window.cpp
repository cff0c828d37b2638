#include "ui/window/main_window.h"

#include <QAction>
#include <QDir>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/editing/edit_bar.h"
#include "ui/editing/edit_commands.h"
#include "ui/editing/edit_input.h"
#include "ui/editing/edits_panel.h"
#include "ui/editing/item_dragger.h"
#include "ui/editing/map_watcher.h"
#include "ui/editing/marquee.h"
#include "ui/editing/mesh_bar.h"
#include "ui/editing/mesh_commands.h"
#include "ui/editing/mesh_input.h"
#include "ui/editing/projects.h"
#include "ui/editing/send_back.h"
#include "ui/editing/suggest_panel.h"
#include "ui/editing/view_menu.h"
#include "ui/export/camera_menu.h"
#include "ui/export/caption_menu.h"
#include "ui/export/export_menu.h"
#include "ui/help/help_menu.h"
#include "ui/outline/outliner.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/start_page.h"
#include "ui/window/docks.h"
#include "ui/window/file_commands.h"
#include "ui/window/go_commands.h"
#include "ui/window/menus.h"
#include "ui/window/status_bar.h"
#include "ui/window/system_menu.h"
#include "ui/window/view_pane.h"

namespace nodescope {
namespace {

constexpr QSize kFirstSize(1600, 900);
constexpr QMargins kRoomForFrame(8, 32, 8, 8);

QString droppedFile(const QDropEvent& event) {
  const QList<QUrl> urls = event.mimeData()->urls();
  return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

}  // namespace

MainWindow::MainWindow(Document& document, Settings& settings)
    : document_(document), settings_(settings), commands_(document, this) {
  settings.restore(document);
  setAcceptDrops(true);
  auto* pane = new ViewPane(document);
  setCentralWidget(pane);
  setStatusBar(new StatusBar(document));
  auto* files = new FileCommands(document, settings, pane->viewport(), *this);
  auto* go = new GoCommands(document, *this);
  auto* help = new HelpMenu(*this);
  auto* docks = new Docks(*this, document, commands_, *go,
                          new StartPage(document, settings, {files->open, files->openFolder, help->tour}));
  addOutliner(*docks, pane->viewport());
  docks->addBesideLayers(tr("Edits"), new EditsPanel(document), Qt::CTRL | Qt::Key_7);
  addMenus(*this, document, commands_, *files, *go, *docks);
  auto* cameras = new CameraMenu(document, settings, pane->viewport(), *this);
  auto* captions = new CaptionMenu(document, pane->viewport(), *this);
  auto* exports = new ExportMenu(document, pane->viewport(), *cameras, *captions, *this);
  for (QMenu* menu : std::initializer_list<QMenu*>{cameras, exports, help}) menuBar()->addMenu(menu);
  nodescope::addToolBar(*this, document, commands_, *files);
  addEditing(*pane, *go, *cameras, *captions);
  addComparing();

  if (const QString why = pane->viewport().whyNo3d(); !why.isEmpty()) {
    commands_.view3d->setEnabled(false);
    commands_.view3d->setToolTip(plainToolTip(why));
  }
  connect(&document, &Document::opened, this, &MainWindow::showTitle);
  showTitle();
  restoreLayout();
  pane->viewport().setFocus();
}

MainWindow::~MainWindow() {
  // Docks tell the document when they vanish, and that must not reach panels that are half destroyed.
  for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->blockSignals(true);
}

void MainWindow::addOutliner(Docks& docks, Viewport& viewport) {
  auto* outliner = new Outliner(document_, viewport);
  docks.addBesideLayers(tr("Outliner"), outliner, Qt::CTRL | Qt::Key_F);
  connect(docks.focusActions().constLast(), &QAction::triggered, outliner, &Outliner::startSearch);
}

void MainWindow::addEditing(const ViewPane& pane, const GoCommands& go, CameraMenu& cameras, CaptionMenu& captions) {
  Viewport& viewport = pane.viewport();
  auto* tools = new EditCommands(document_, viewport, *this);
  editMenu_ = new QMenu(tr("&Edit"), this);
  editMenu_->setObjectName("editMenu");
  tools->fill(*editMenu_);
  auto* mesh = new MeshCommands(document_, *tools, *this);
  editMenu_->insertActions(tools->add, mesh->ownActions());
  menuBar()->insertMenu(menuBar()->actions().at(1), editMenu_);
  auto* bar = findChild<QToolBar*>("toolbar");
  bar->insertAction(commands_.frameSelection, tools->mode);
  addToolBarBreak();
  addToolBar(new EditBar(document_, *tools));
  addToolBar(new MeshBar(document_, *tools, *mesh));
  addRepairDock(*this, document_);

  projects_ = new Projects(document_, viewport, cameras, captions, settings_.autosaveFolder(), *this);
  QMenu* fileMenu = menuBar()->actions().constFirst()->menu();
  fileMenu->insertActions(findChild<QAction*>("exportPng"), {projects_->save, projects_->saveAs});

  new MapWatcher(document_, this);
  auto* systems = new SystemMenu(document_, *this);
  menuBar()->insertMenu(menuBar()->actions().at(2), systems);
  editMenu_->addAction(systems->saveGraph);
  fileMenu->insertAction(findChild<QAction*>("exportPng"), systems->saveMesh);
  fileMenu->insertAction(findChild<QAction*>("exportPng"), systems->saveOwnFile);
  for (Viewport* view : {&viewport, &pane.secondViewport()}) {
    // The mouse goes to the last of these first, and to the view's own controls after all of them.
    new Marquee(document_, *view, *tools);
    new ItemDragger(document_, *view, *tools, this);
    new EditInput(*view, *tools, *mesh);
    new MeshInput(document_, *view, *mesh);
    addViewContextMenu(
        document_, *view, *tools, *mesh,
        {commands_.frameSelection, commands_.isolate, commands_.hide, commands_.showAll, go.copyCoordinates});
  }

  auto* sendBack = new SendBackMenu(document_, settings_, *this);
  editMenu_->addSeparator();
  editMenu_->addAction(addSuggestDock(*this, document_));
  editMenu_->addMenu(sendBack);
  bar->addActions({sendBack->usualWay(), systems->saveMesh});
  editMenu_->addSeparator();
  editMenu_->addAction(captions.pin);
  editMenu_->addMenu(&captions);
}

void MainWindow::addComparing() {
  const ComparePanel* panel = addCompareDock(*this, document_, settings_);
  auto* menu = new QMenu(tr("&Compare"), this);
  menu->addActions({panel->lastCompile, panel->partner, panel->anotherFile});
  menuBar()->actions().constFirst()->menu()->insertMenu(findChild<QAction*>("exportPng"), menu);
  QAction* button =
      findChild<QToolBar*>("toolbar")->addAction(panel->lastCompile->iconText(), panel->lastCompile, &QAction::trigger);
  button->setObjectName("whatChanged");
  button->setToolTip(tr("Compare the map with its version before the last reload"));
  button->setVisible(false);
  connect(panel->lastCompile, &QAction::enabledChanged, button, &QAction::setVisible);
}

void MainWindow::showStartPage() {
  findChild<Docks*>()->startPage()->trigger();
  findChild<Viewport*>("viewport")->setFocus();
}

void MainWindow::restoreLayout() {
  const WindowLayout layout = settings_.layout();
  if (!restoreGeometry(layout.geometry))
    resize(kFirstSize.boundedTo(screen()->availableSize().shrunkBy(kRoomForFrame)));
  restoreState(layout.docks);
  findChild<Docks*>()->placeNewcomers(layout.docks);
}

void MainWindow::showTitle() {
  const Workspace* workspace = document_.workspace();
  setWindowTitle(workspace != nullptr ? tr("%1[*] — Nodescope").arg(toQt(workspace->opened().name()))
                                      : tr("Nodescope"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!projects_->mayLeave()) return event->ignore();
  document_.stopWork();
  document_.playback().setPlaying(false);
  settings_.save(document_);
  settings_.setLayout({saveGeometry(), findChild<Docks*>()->layoutToStore()});
  event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  if (const QString path = droppedFile(*event); !path.isEmpty()) document_.opener().open(path);
}

}  // namespace nodescope
