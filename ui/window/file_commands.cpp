#include "ui/window/file_commands.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/save_place.h"
#include "ui/document/settings.h"
#include "ui/help/editor_setup_dialog.h"
#include "ui/widgets/save_dialog.h"
#include "ui/window/file_dialogs.h"

namespace nodescope {

FileCommands::FileCommands(Document& document, Settings& settings, Viewport& viewport, QWidget& window)
    : QObject(&window),
      open(makeAction(this, "open", tr("&Open…"), "open", QKeySequence::Open)),
      openFolder(makeAction(this, "openFolder", tr("Open a mod &folder…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_O)),
      otherMap(makeAction(this, "otherMap", tr("Another &map of this mod…"), {}, Qt::CTRL | Qt::Key_M)),
      wadFolders(makeAction(this, "wadFolders", tr("&WAD and model folders…"))),
      importMesh(makeAction(this, "importMesh", tr("&Import a mesh under the graph…"))),
      setUpEditor(makeAction(this, "setUpEditor", tr("Set &up the editor…"))),
      openSample(makeAction(this, "openSample", tr("Open the &sample"))),
      recent(new QMenu(tr("Open &recent"), &window)),
      games(new QMenu(tr("&Game"), &window)),
      exportPng(makeAction(this, "exportPng", tr("&Export PNG…"), "export", Qt::CTRL | Qt::Key_P)),
      document_(document),
      settings_(settings),
      viewport_(viewport),
      window_(window) {
  recent->setObjectName("recent");
  games->setObjectName("games");
  open->setIconText(tr("Open…"));
  openFolder->setIconText(tr("Mod folder…"));
  connectSources();
  exportPng->setEnabled(document.system() != nullptr);
  connect(open, &QAction::triggered, this, &FileCommands::askToOpen);
  connect(openSample, &QAction::triggered, &document.opener(), &Opener::openSample);
  connect(setUpEditor, &QAction::triggered, this, [this] { makeEditorSetupDialog(window_)->show(); });
  connect(exportPng, &QAction::triggered, this, &FileCommands::askToExport);
  connect(recent, &QMenu::aboutToShow, this, &FileCommands::listRecentFiles);
  connect(games, &QMenu::aboutToShow, this, &FileCommands::listGames);
  connect(&document, &Document::opened, this, [this] {
    exportPng->setEnabled(true);
    const Origin& origin = document_.origin();
    if (const QString& path = origin.project ? origin.projectPath : origin.map; !path.isEmpty())
      settings_.addRecentFile(path);
  });
}

void FileCommands::connectSources() {
  connect(openFolder, &QAction::triggered, this, [this] {
    const QString path = QFileDialog::getExistingDirectory(&window_, tr("Open a mod folder"), lastFolder());
    if (!path.isEmpty()) document_.opener().open(path);
  });
  connect(importMesh, &QAction::triggered, this, [this] {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Import a mesh"), lastFolder(),
                                                      tr("Meshes (*.obj *.gltf *.glb *.fbx)"));
    if (!path.isEmpty()) makeMeshDialog(document_, path, window_)->open();
  });
  connect(wadFolders, &QAction::triggered, this, [this] { makeWadFolderDialog(document_, window_)->open(); });
  const auto browse = [this] { makeMapBrowser(document_, window_)->open(); };
  connect(otherMap, &QAction::triggered, this, browse);
  connect(&document_.opener(), &Opener::mapsListed, this, browse);

  const auto enable = [this] {
    otherMap->setEnabled(document_.opener().mapList() != nullptr);
    games->setEnabled(document_.workspace() != nullptr && document_.workspace()->files().site);
    importMesh->setEnabled(document_.workspace() != nullptr && !document_.workspace()->files().level);
  };
  connect(&document_.opener(), &Opener::mapsListed, this, enable);
  connect(&document_, &Document::opened, this, enable);
  enable();
}

QString FileCommands::lastFolder() const {
  const QStringList paths = settings_.recentFiles();
  return paths.isEmpty() ? QDir::currentPath() : QFileInfo(paths.front()).path();
}

void FileCommands::askToOpen() {
  const QString path = QFileDialog::getOpenFileName(
      &window_, tr("Open a map or a graph"), lastFolder(),
      tr("Maps, graphs, meshes, projects and archives (*.bsp *.bz2 *.map *.rmf *.jmf *.vmf *.obj "
         "*.gltf *.glb *.fbx *.nod *.nrp *.ain "
         "*.nav *.scenario *.json *.nodescope *.zip *.pk3 *.pak);;All files (*)"));
  if (!path.isEmpty()) document_.opener().open(path);
}

void FileCommands::askToExport() {
  const QString path = askWhereToSave(&window_, tr("Export the view"), suggestedSavePath(document_), {FileType::Png});
  if (!path.isEmpty()) exportPngTo(path);
}

void FileCommands::exportPngTo(const QString& path) {
  QBuffer png;
  if (!viewport_.capture().save(&png, "PNG")) {
    document_.reportProblem(tr("%1: the view could not be captured").arg(QDir::toNativeSeparators(path)));
    return;
  }
  document_.saving().save(path, FileType::Png, asBytes({png.data().data(), static_cast<std::size_t>(png.size())}));
}

void FileCommands::listGames() {
  games->clear();
  if (document_.workspace() == nullptr || !document_.workspace()->files().site) return;
  const std::string current = document_.workspace()->files().site->profile.id;
  std::vector<GameProfile> profiles;
  for (const std::string& name : builtInProfileNames()) profiles.push_back(loadGameProfile(name).value());
  std::ranges::sort(profiles, {}, &GameProfile::title);
  for (const GameProfile& profile : profiles) {
    QAction* choice = games->addAction(plainCaption(toQt(profile.title)), this, [this, name = profile.id] {
      document_.opener().reloadFor(*document_.workbench().workspace(), name);
    });
    choice->setCheckable(true);
    choice->setChecked(profile.id == current);
  }
}

void FileCommands::listRecentFiles() {
  recent->clear();
  const QStringList paths = settings_.recentFiles();
  for (const QString& path : paths) {
    recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                      [this, path] { document_.opener().open(path); });
  }
  recent->addSeparator();
  recent->addAction(tr("&Clear this list"), this, [this] { settings_.clearRecentFiles(); })
      ->setDisabled(paths.isEmpty());
}

}  // namespace nodescope
