#include "ui/editing/projects.h"

#include <QAction>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QMessageBox>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/editing/editor.h"
#include "ui/export/camera_menu.h"

namespace nodescope {
namespace {

constexpr int kAutosaveMilliseconds = 5000;
constexpr std::array<std::string_view, 3> kSurfaceNames{"textured", "lit", "plain"};
constexpr std::array<std::pair<const char*, bool ViewStyle::*>, 4> kSwitches{{
    {"level", &ViewStyle::showLevel},
    {"brushEntities", &ViewStyle::showBrushEntities},
    {"toolBrushes", &ViewStyle::showToolBrushes},
    {"seeThroughWalls", &ViewStyle::seeThroughWalls},
}};

ProjectCamera toProject(const CameraBookmark& bookmark) {
  const Bounds& region = bookmark.viewpoint.region;
  ProjectCamera saved{bookmark.name, bookmark.viewpoint.camera};
  if (!saved.camera) saved.region = {{region.low.x, region.low.y, 0}, {region.high.x, region.high.y, 0}};
  saved.cutHeight = bookmark.cutHeight;
  return saved;
}

CameraBookmark toBookmark(const ProjectCamera& saved) {
  return {saved.name,
          saved.camera ? Viewpoint{ViewKind::Perspective, {}, saved.camera} : Viewpoint{ViewKind::Above, saved.region},
          saved.cutHeight};
}

int ask(QWidget& window, const char* name, const QString& text, QMessageBox::StandardButtons buttons) {
  QMessageBox box(QMessageBox::Question, "Nodescope", text, buttons, &window);
  box.setObjectName(name);
  box.setTextFormat(Qt::PlainText);
  return box.exec();
}

}  // namespace

Projects::Projects(Document& document, Editor& editor, Viewport& viewport, CameraMenu& cameras, QString autosaveFolder,
                   QWidget& window)
    : QObject(&window),
      save(makeAction(this, "saveProject", tr("Sa&ve the project"), {}, Qt::CTRL | Qt::Key_S)),
      saveAs(makeAction(this, "saveProjectAs", tr("Save the project &as…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      document_(document),
      editor_(editor),
      viewport_(viewport),
      cameras_(cameras),
      autosaveFolder_(std::move(autosaveFolder)),
      window_(window) {
  autosaveTimer_.setSingleShot(true);
  autosaveTimer_.setInterval(kAutosaveMilliseconds);
  document.setLeaveGuard([this] {
    const bool leaves = mayLeave();
    if (!leaves) opening_.reset();
    return leaves;
  });
  connect(&autosaveTimer_, &QTimer::timeout, this, &Projects::autosave);
  connect(save, &QAction::triggered, this, &Projects::saveOrAsk);
  connect(saveAs, &QAction::triggered, this, &Projects::askToSave);
  connect(&document, &Document::projectChosen, this, &Projects::open);
  connect(&document, &Document::problemReported, this, [this] { opening_.reset(); });
  connect(&document, &Document::opened, this, &Projects::start);
  connect(&document, &Document::silencedChanged, this, &Projects::noteChange);
  connect(&document.systems(), &Systems::changesChanged, this, &Projects::noteChange);
  connect(&document.systems(), &Systems::switched, this, &Projects::takeLayers);
  connect(&editor, &Editor::changed, this, &Projects::noteChange);
  start();
}

Projects::~Projects() {
  document_.setLeaveGuard({});
}

Project Projects::work() const {
  Project project;
  if (editor_.site() != nullptr) project.edits = anchorEdits(*editor_.site()->level, editor_.edits());
  project.changes = document_.systems().changes();
  for (const QString& key : document_.silenced()) project.silenced.push_back(key.toStdString());
  return project;
}

Project Projects::everything() const {
  Project project = work();
  project.map = toPath(document_.path());
  const FileRef& opened = document_.workspace()->opened;
  project.mapName = project.map.empty() ? opened.name() : opened.stem();
  for (const CameraBookmark& bookmark : cameras_.bookmarks()) project.cameras.push_back(toProject(bookmark));
  project.view.system = document_.systems().currentId();
  const ViewStyle& style = document_.style();
  project.view.camera = toProject({{}, viewport_.viewpoint(), style.cutHeight});
  for (const auto& [name, flag] : kSwitches) project.view.switches[name] = style.*flag;
  project.view.surfaces = kSurfaceNames[static_cast<std::size_t>(style.surfaces)];
  LayerIndex index = 0;
  for (const Layer& layer : document_.system()->overlay().layers) {
    project.view.layers[layer.id] = document_.layerShown(index++);
  }
  if (const auto hull = document_.hull()) {
    project.view.hull = document_.system()->hullNames().at(static_cast<std::size_t>(*hull));
  }
  return project;
}

bool Projects::unsaved() const {
  return encodeProject(work(), {}) != savedWork_;
}

void Projects::noteChange() {
  window_.setWindowModified(unsaved());
  if (!autosaveTimer_.isActive()) autosaveTimer_.start();
}

void Projects::autosave() {
  if (autosavePath_.isEmpty()) return;
  if (!unsaved()) {
    QFile::remove(autosavePath_);
    return;
  }
  QDir().mkpath(autosaveFolder_);
  if (const Status saved = saveProject(everything(), toPath(autosavePath_)); !saved) {
    emit told(tr("Edits are not safe from a crash. %1").arg(toQt(saved.error().message())));
  }
}

bool Projects::saveTo(const QString& path) {
  const QString absolute = QFileInfo(path).absoluteFilePath();
  if (const Status saved = saveProject(everything(), toPath(absolute)); !saved) {
    document_.reportProblem(toQt(saved.error().message()));
    return false;
  }
  path_ = absolute;
  savedWork_ = encodeProject(work(), {});
  window_.setWindowModified(false);
  autosave();
  emit told(tr("Saved %1").arg(QDir::toNativeSeparators(absolute)));
  return true;
}

bool Projects::saveOrAsk() {
  return path_.isEmpty() ? askToSave() : saveTo(path_);
}

bool Projects::askToSave() {
  QFileDialog dialog(&window_, tr("Save the project"), QFileInfo(path_.isEmpty() ? document_.path() : path_).path(),
                     tr("Nodescope projects (*.nodescope)"));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix("nodescope");
  dialog.selectFile(toQt(document_.workspace()->opened.stem()) + ".nodescope");
  return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool Projects::mayLeave() {
  if (unsaved()) {
    const int answer = ask(window_, "unsavedEdits",
                           tr("Save your work on %1 as a project?").arg(toQt(document_.workspace()->opened.name())),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !saveOrAsk())) return false;
  }
  autosaveTimer_.stop();
  if (!autosavePath_.isEmpty()) QFile::remove(autosavePath_);
  return true;
}

void Projects::open(const QString& path) {
  Result<Project> project = loadProject(toPath(path));
  if (!project) return document_.reportProblem(toQt(project.error().message()));
  opening_.emplace(path, *project);
  const QString map = toQt(pathToUtf8(project->map));
  if (map.endsWith(".nodescope", Qt::CaseInsensitive)) {
    document_.reportProblem(tr("%1: its map is another project").arg(QDir::toNativeSeparators(path)));
  } else if (map.isEmpty()) {
    // Version 1 knew one sample, and named it without its extension.
    project->mapName.find('.') == std::string::npos ? document_.openSample()
                                                    : document_.open(toQt(Sample{project->mapName}.path()));
  } else {
    document_.openMapIn(map, toQt(project->mapName));
  }
}

void Projects::start() {
  for (QAction* action : {save, saveAs}) action->setEnabled(document_.workspace() != nullptr);
  path_.clear();
  autosavePath_.clear();
  awaitedView_.reset();
  const auto opening = std::exchange(opening_, std::nullopt);
  if (opening && QDir(toQt(pathToUtf8(opening->second.map))) == QDir(document_.path())) {
    path_ = opening->first;
    takeWork(opening->second);
    takeView(opening->second);
    editor_.history().clear();
  }
  savedWork_ = encodeProject(work(), {});
  window_.setWindowModified(false);
  autosaveTimer_.stop();
  // Later, so that the map is on show behind the question.
  if (document_.workspace() != nullptr) QTimer::singleShot(0, this, &Projects::offerAutosave);
}

void Projects::offerAutosave() {
  const FileRef map = document_.workspace()->opened;
  const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(map.describe()), QCryptographicHash::Sha1);
  const QString path = autosaveFolder_ + '/' + hash.toHex() + ".nodescope";
  if (QFile::exists(path)) {
    const Result<Project> project = loadProject(toPath(path));
    if (!project) {
      document_.reportProblem(tr("Unsaved work could not be brought back. %1").arg(toQt(project.error().message())));
    } else if (ask(window_, "recoverEdits",
                   tr("Nodescope stopped with unsaved work on %1. Bring it back?").arg(toQt(map.name())),
                   QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes) {
      takeWork(*project);
      takeView(*project);
    } else {
      QFile::remove(path);
    }
  }
  autosavePath_ = path;
}

void Projects::takeWork(const Project& project) {
  QStringList silenced;
  for (const std::string& key : project.silenced) silenced << toQt(key);
  document_.setSilenced(silenced);
  document_.systems().setChanges(project.changes);
  if (editor_.site() == nullptr) {
    if (project.edits.nodes.empty() && project.edits.whatIfs.empty()) return;
    // Saving over the project would lose them.
    path_.clear();
    return document_.reportProblem(tr("The project's edits are left out, because they need the map."));
  }
  AttachedEdits attached = attachEdits(*editor_.site()->level, project.edits);
  if (const QString news = describeAttachment(attached); !news.isEmpty()) emit told(news);
  editor_.setEdits(std::move(attached.edits), tr("bring back edits"));
}

void Projects::takeView(const Project& project) {
  std::vector<CameraBookmark> bookmarks;
  for (const ProjectCamera& camera : project.cameras) bookmarks.push_back(toBookmark(camera));
  // Cameras that were saved since the project was are kept too.
  for (const CameraBookmark& own : cameras_.bookmarks()) {
    if (std::ranges::count(bookmarks, own.name, &CameraBookmark::name) == 0) bookmarks.push_back(own);
  }
  cameras_.setBookmarks(std::move(bookmarks));

  const ProjectView& view = project.view;
  ViewStyle style = document_.style();
  for (const auto& [name, flag] : kSwitches) {
    if (view.switches.contains(name)) style.*flag = view.switches.at(name);
  }
  const auto surfaces = std::ranges::find(kSurfaceNames, view.surfaces);
  if (surfaces != kSurfaceNames.end()) style.surfaces = static_cast<SurfaceMode>(surfaces - kSurfaceNames.begin());
  if (view.camera) {
    style.cutHeight = view.camera->cutHeight;
    document_.setViewMode(view.camera->camera ? ViewMode::Perspective : ViewMode::Plan);
    viewport_.setViewpoint(toBookmark(*view.camera).viewpoint);
  }
  document_.setStyle(style);

  awaitedView_ = view;
  const bool shown = view.system.empty() || view.system == document_.systems().currentId();
  shown ? takeLayers() : document_.systems().choose(view.system);
}

void Projects::takeLayers() {
  if (!awaitedView_) return;
  const ProjectView view = *std::exchange(awaitedView_, std::nullopt);
  LayerIndex index = 0;
  for (const Layer& layer : document_.system()->overlay().layers) {
    if (view.layers.contains(layer.id)) document_.setLayerShown(index, view.layers.at(layer.id));
    ++index;
  }
  const std::vector<std::string> hulls = document_.system()->hullNames();
  const auto hull = std::ranges::find(hulls, view.hull);
  if (hull != hulls.end()) document_.setHull(static_cast<int>(hull - hulls.begin()));
}

}  // namespace nodescope
