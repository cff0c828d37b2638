#include "ui/editing/projects.h"

#include <QAction>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/workspace/open_workspace.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/save_place.h"
#include "ui/export/camera_menu.h"
#include "ui/export/caption_menu.h"
#include "ui/widgets/save_dialog.h"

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

QMessageBox::StandardButton askAboutRecovery(QWidget& window, const FileRef& map) {
  QMessageBox box(QMessageBox::Question, "Nodescope",
                  Projects::tr("Nodescope stopped with unsaved work on %1. Bring it back?").arg(toQt(map.name())),
                  QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &window);
  box.setObjectName("recoverEdits");
  box.setTextFormat(Qt::PlainText);
  box.button(QMessageBox::Yes)->setText(Projects::tr("&Bring it back"));
  box.button(QMessageBox::Discard)->setText(Projects::tr("&Delete it"));
  box.button(QMessageBox::Cancel)->setText(Projects::tr("Ask &next time"));
  box.setDefaultButton(QMessageBox::Yes);
  return static_cast<QMessageBox::StandardButton>(box.exec());
}

}  // namespace

Projects::Projects(Document& document, Viewport& viewport, CameraMenu& cameras, CaptionMenu& captions,
                   QString autosaveFolder, QWidget& window)
    : QObject(&window),
      save(makeAction(this, "saveProject", tr("Sa&ve the project"), {}, Qt::CTRL | Qt::Key_S)),
      saveAs(makeAction(this, "saveProjectAs", tr("Save the project &as…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      document_(document),
      viewport_(viewport),
      cameras_(cameras),
      captions_(captions),
      autosaveFolder_(std::move(autosaveFolder)),
      window_(window) {
  autosaveTimer_.setSingleShot(true);
  autosaveTimer_.setInterval(kAutosaveMilliseconds);
  document.opener().setLeaveGuard([this] { return mayLeave(); });
  connect(&autosaveTimer_, &QTimer::timeout, this, &Projects::autosave);
  connect(save, &QAction::triggered, this, &Projects::saveOrAsk);
  connect(saveAs, &QAction::triggered, this, &Projects::askToSave);
  connect(&document, &Document::opened, this, &Projects::start);
  connect(&document.findings(), &Findings::silencedChanged, this, &Projects::noteChange);
  connect(&document, &Document::appliedToSource, this, &Projects::countNodeEditsAsSaved);
  connect(&captions, &CaptionMenu::captionsChanged, this, &Projects::noteChange);
  connect(&document.workbench(), &Workbench::changesChanged, this, &Projects::noteChange);
  connect(&document.workbench(), &Workbench::switched, this, &Projects::takeLayers);
  start();
}

Projects::~Projects() {
  document_.opener().setLeaveGuard({});
}

Project Projects::work() const {
  Project project;
  if (const Workspace* workspace = document_.workbench().workspace()) project.changes = workspace->changes();
  for (const QString& key : document_.findings().silenced()) project.silenced.push_back(key.toStdString());
  project.captions = captions_.captions();
  return project;
}

Project Projects::everything() const {
  Project project = work();
  project.map = toPath(document_.origin().map);
  const FileRef& opened = document_.workspace()->opened();
  project.mapName = project.map.empty() ? opened.name() : opened.stem();
  project.meshChecksum = document_.workbench().workspace()->checksumOfEditedMesh();
  project.cameras = cameras_.bookmarks();
  project.game = document_.workspace()->options().game;
  project.view.system = document_.shown()->choice.system;
  project.view.graph = document_.workbench().workspace()->chosenGraph();
  const ViewStyle& style = document_.view().style();
  project.view.camera = savedCameraOf({}, viewport_.viewpoint(), style);
  project.view.colourMode = document_.view().presentation().colourMode;
  for (const auto& [name, flag] : kSwitches) project.view.switches[name] = style.*flag;
  project.view.surfaces = kSurfaceNames[static_cast<std::size_t>(style.surfaces)];
  LayerIndex index = 0;
  for (const Layer& layer : document_.view().overlay().layers) {
    project.view.layers[layer.id] = document_.view().layerShown(index++);
  }
  if (const auto hull = document_.view().hull()) {
    project.view.hull = document_.system()->hullNames().at(static_cast<std::size_t>(*hull));
  }
  return project;
}

bool Projects::unsaved() const {
  return encodeProject(work(), {}) != savedWork_;
}

void Projects::noteChange() {
  // The next compile has those edits, and so drops them.
  if (appliedToSource_ && work().changes.empty() && std::exchange(appliedToSource_, false))
    savedWork_ = encodeProject({}, {});
  window_.setWindowModified(unsaved());
  if (!autosaveTimer_.isActive()) autosaveTimer_.start();
}

void Projects::countNodeEditsAsSaved() {
  const Project now = work();
  const auto isInSource = [](const SystemChange& each) {
    if (each.system == SystemId::Waypoints) return isNodeTool(each.change.tool) || each.change.tool == "link";
    return each.system == SystemId::Nodes && each.change.tool != "what-if" && each.change.tool != "repair";
  };
  // Whatever else there is, only a project can keep.
  if (!path_.isEmpty() || !now.silenced.empty() || !now.captions.empty() ||
      !std::ranges::all_of(now.changes, isInSource))
    return;
  savedWork_ = encodeProject(now, {});
  appliedToSource_ = true;
  noteChange();
}

void Projects::autosave() {
  if (!autosave_) return;
  if (!unsaved()) return autosave_->remove();
  if (const Result<Saved> saved = autosave_->write(everything()); !saved) {
    document_.tell(tr("Edits are not safe from a crash. %1").arg(toQt(saved.error().message())));
  }
}

bool Projects::saveTo(const QString& path) {
  const QString absolute = QFileInfo(path).absoluteFilePath();
  Saving& saving = document_.saving();
  if (!saving.attempt([&] { return saveProject(everything(), toPath(absolute), saving.saver()); })) return false;
  if (!path_.isEmpty() && path_ != absolute) saving.saver().forget(toPath(path_));
  path_ = absolute;
  savedWork_ = encodeProject(work(), {});
  window_.setWindowModified(false);
  autosave();
  return true;
}

bool Projects::saveOrAsk() {
  return path_.isEmpty() ? askToSave() : saveTo(path_);
}

bool Projects::askToSave() {
  const QString suggestion = path_.isEmpty() ? suggestedSavePath(document_) : path_.section('.', 0, -2);
  const QString path = askWhereToSave(&window_, tr("Save the project"), suggestion, {FileType::Project});
  return !path.isEmpty() && saveTo(path);
}

bool Projects::mayLeave() {
  if (unsaved()) {
    QMessageBox box(QMessageBox::Question, "Nodescope",
                    tr("Save your work on %1 as a project?").arg(toQt(document_.workspace()->opened().name())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setInformativeText(
        tr("Without a project, your edits remain only in the files that you have saved or exported."));
    box.setObjectName("unsavedEdits");
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !saveOrAsk())) return false;
  }
  autosaveTimer_.stop();
  if (autosave_) autosave_->remove();
  return true;
}

void Projects::start() {
  appliedToSource_ = false;
  for (QAction* action : {save, saveAs}) action->setEnabled(document_.workspace() != nullptr);
  const Origin& origin = document_.origin();
  // Only the open project may be saved over without a backup.
  if (!path_.isEmpty()) document_.saving().saver().forget(toPath(path_));
  path_ = origin.projectPath;
  awaitedView_.reset();
  captions_.setCaptions(origin.project ? origin.project->captions : std::vector<PinnedCaption>());
  if (origin.project) {
    document_.saving().saver().watch(toPath(path_));
    takeSilenced(*origin.project);
    takeView(*origin.project);
  }
  savedWork_ = encodeProject(work(), {});
  window_.setWindowModified(false);
  autosaveTimer_.stop();
  if (document_.workspace() == nullptr) return;
  autosave_ = std::make_unique<Autosave>(autosaveFolder_, document_.workspace()->opened());
  // Later, so that the map is on show behind the question.
  QTimer::singleShot(0, this, &Projects::offerAutosave);
}

void Projects::offerAutosave() {
  const FileRef map = document_.workspace()->opened();
  std::shared_ptr<Autosave> abandoned = Autosave::findAbandoned(autosaveFolder_, map);
  if (!abandoned) return;
  const QMessageBox::StandardButton answer = askAboutRecovery(window_, map);
  if (answer == QMessageBox::Discard) abandoned->remove();
  if (answer == QMessageBox::Yes) recover(std::move(abandoned));
}

void Projects::recover(std::shared_ptr<Autosave> abandoned) {
  const FileRef file = diskFile(toPath(abandoned->path()));
  document_.opener().loader().run(
      tr("Bringing back your work"), this,
      [file, options = document_.opener().options()](const Progress& progress) {
        return openWorkspace(file, options, progress);
      },
      [this, abandoned = std::move(abandoned)](const Result<OpenedFile>& opened) {
        if (!opened)
          return document_.reportProblem(
              tr("Unsaved work could not be brought back. %1").arg(toQt(opened.error().message())));
        takeSilenced(*opened->project);
        captions_.setCaptions(opened->project->captions);
        document_.workbench().setChanges(opened->workspace.changes(), tr("bring back work"));
        takeView(*opened->project);
        // The old copy goes only once this window has its own.
        if (!unsaved() || autosave_->write(everything())) abandoned->remove();
      });
}

void Projects::takeSilenced(const Project& project) {
  QStringList silenced;
  for (const std::string& key : project.silenced) silenced << toQt(key);
  document_.findings().setSilenced(silenced);
}

void Projects::takeView(const Project& project) {
  std::vector<SavedCamera> bookmarks = project.cameras;
  // Cameras that were saved since the project was are kept too.
  for (const SavedCamera& own : cameras_.bookmarks()) {
    if (std::ranges::count(bookmarks, own.name, &SavedCamera::name) == 0) bookmarks.push_back(own);
  }
  cameras_.setBookmarks(std::move(bookmarks));

  const ProjectView& view = project.view;
  ViewStyle style = document_.view().style();
  for (const auto& [name, flag] : kSwitches) {
    if (view.switches.contains(name)) style.*flag = view.switches.at(name);
  }
  const auto surfaces = std::ranges::find(kSurfaceNames, view.surfaces);
  if (surfaces != kSurfaceNames.end()) style.surfaces = static_cast<SurfaceMode>(surfaces - kSurfaceNames.begin());
  if (view.camera) {
    style.cutHeight = view.camera->cutHeight;
    style.lowHeight = view.camera->lowHeight;
    document_.view().setMode(view.camera->camera ? ViewMode::Perspective : ViewMode::Plan);
    viewport_.setViewpoint(viewpointOf(*view.camera));
  }
  document_.view().setStyle(style);

  awaitedView_ = view;
  if (view.system) document_.workbench().choose(*view.system);
  if (document_.workbench().choice() == document_.shown()->choice) takeLayers();
}

void Projects::takeLayers() {
  if (!awaitedView_) return;
  const ProjectView view = *std::exchange(awaitedView_, std::nullopt);
  // First, since a colour mode has rows of its own.
  if (!view.colourMode.empty()) document_.view().setColourMode(view.colourMode);
  LayerIndex index = 0;
  for (const Layer& layer : document_.view().overlay().layers) {
    if (view.layers.contains(layer.id)) document_.view().setLayerShown(index, view.layers.at(layer.id));
    ++index;
  }
  const std::vector<std::string> hulls = document_.system()->hullNames();
  const auto hull = std::ranges::find(hulls, view.hull);
  if (hull != hulls.end()) document_.view().setHull(static_cast<int>(hull - hulls.begin()));
}

}  // namespace nodescope
