#include "ui/panels/compare_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QPushButton>

#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/to_source.h"
#include "core/systems/nodegraph/versions/version_comparison.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/widgets/answer_view.h"

namespace nodescope {
namespace {

constexpr int kWidthWithCompareTab = 480;

std::optional<std::filesystem::file_time_type> timeOf(const FileRef& file) {
  return file.source->modified(file.path);
}

/// Throws InputError if either is no GoldSrc map.
Answer compareMaps(const Workspace& before, const Workspace& after, const std::string& which,
                   const Progress& progress) {
  const auto rebuild = [&](const Workspace& workspace) {
    workspace.requireGraph(SystemId::Nodes, GraphSource::Rebuilt);
    return workspace.editedNodeGraph()->map().rebuild(false, progress);
  };
  Answer answer = compareVersions(*rebuild(before), *rebuild(after), progress);
  answer.notes.insert(answer.notes.begin(), which);
  return answer;
}

}  // namespace

ComparePanel::ComparePanel(Document& document, Settings& settings)
    : AnswerPanel(document),
      lastCompile(makeAction(this, "compareLastCompile", tr("With the version before the &last reload"))),
      partner(makeAction(this, "comparePartner", tr("The &source with its compile"))),
      anotherFile(makeAction(this, "compareFile", tr("With &another file…"))),
      settings_(settings) {
  setObjectName("compare");
  lastCompile->setIconText(tr("What changed?"));
  partner->setIconText(tr("Source and compile"));
  auto* buttons = new QWidget;
  auto* row = new QHBoxLayout(buttons);
  for (QAction* action : {lastCompile, partner, anotherFile}) {
    auto* button = new QPushButton(action == anotherFile ? tr("Another file…") : action->iconText());
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    row->addWidget(button, static_cast<int>(button->text().size()));
  }
  addAboveAnswer(buttons);

  connect(lastCompile, &QAction::triggered, this, [this] {
    run([before = *earlier_, after = current_->workspace](const Progress& progress) {
      return compareMaps(before, after, "What the last save of " + after.files().mapFile.name() + " changed.",
                         progress);
    });
  });
  connect(partner, &QAction::triggered, this, &ComparePanel::compareWithPartner);
  connect(anotherFile, &QAction::triggered, this, [this] { askForFile(tr("Another version of the map")); });
  connect(&comparer_, &Worker::failed, &view(), &AnswerView::showHint);
  connect(&document, &Document::opened, this, [this, &document] { take(*document.workspace(), false); });
  connect(&document.opener(), &Opener::reloaded, this, [this](const Workspace& fresh) {
    // A version that was built by another game's rules is nothing to compare with.
    take(fresh, fresh.options().game == current_->workspace.options().game);
  });
  connect(&document, &Document::systemChanged, this, &ComparePanel::enable);
  if (document.workspace() != nullptr) take(*document.workspace(), false);
  enable();
}

void ComparePanel::take(const Workspace& workspace, bool isReload) {
  Version fresh{workspace.withChanges({}), workspace.files().site ? timeOf(workspace.files().mapFile) : std::nullopt};
  // Saving a graph reloads the same map.
  if (isReload && current_->saved == fresh.saved) return;
  earlier_ = isReload ? std::optional(current_->workspace) : std::nullopt;
  current_ = std::move(fresh);
  comparer_.abandon();
  view().showHint(tr("Choose what to compare the map with."));
  enable();
  if (inFront() && lastCompile->isEnabled()) lastCompile->trigger();
}

void ComparePanel::enable() {
  const bool able =
      current_ && current_->workspace.files().site && document().shown()->choice.system == SystemId::Nodes;
  lastCompile->setEnabled(able && earlier_);
  for (QAction* action : {partner, anotherFile}) action->setEnabled(able);
}

void ComparePanel::compareWithPartner() {
  const FileRef& map = current_->workspace.files().mapFile;
  const QString remembered = settings_.sourceOf(toQt(map.describe()));
  const std::optional<FileRef> found = isMapSource(map)                 ? findCompileOf(map)
                                       : QFileInfo(remembered).isFile() ? diskFile(toPath(remembered))
                                                                        : findSourceOf(map);
  if (found) return compareWithFile(*found);
  askForFile(isMapSource(map) ? tr("No compiled map was found. Choose it") : tr("No source was found. Choose it"));
}

void ComparePanel::askForFile(const QString& title) {
  const QString path =
      QFileDialog::getOpenFileName(window(), title, QFileInfo(toQt(current_->workspace.files().mapFile.path)).path(),
                                   tr("Maps (*.bsp *.bsp.bz2 *.map *.rmf *.jmf)"));
  if (!path.isEmpty()) compareWithFile(diskFile(toPath(path)));
}

void ComparePanel::compareWithFile(const FileRef& file) {
  run([file, open = current_->workspace](const Progress& progress) {
    OpenOptions options = open.options();
    options.textures = false;
    options.graph.reset();
    const Workspace other = Workspace::ofFile(file, options, progress).value();
    const FileRef& own = open.files().mapFile;
    const bool isLater = std::pair(isMapSource(own), timeOf(own)) < std::pair(isMapSource(file), timeOf(file));
    const auto name = [&](const FileRef& each) { return own.name() == file.name() ? each.describe() : each.name(); };
    return compareMaps(isLater ? open : other, isLater ? other : open,
                       "From " + name(isLater ? own : file) + " to " + name(isLater ? file : own) + ".", progress);
  });
}

void ComparePanel::run(std::function<Answer(const Progress&)> comparison) {
  emit wantsFront();
  view().showHint(tr("Comparing…"));
  comparer_.run(
      tr("Comparing"), this,
      [comparison = std::move(comparison)](const Progress& progress) {
        return catchErrors([&] { return comparison(progress); });
      },
      [this](Result<Answer> answer) {
        view().showAnswer(std::make_shared<const Answer>(answer ? std::move(*answer)
                                                                : Answer{answer.error().message(), Tone::Warning}));
        if (inFront() && document().drawings().leads()) document().framing().frameSelection();
      });
}

ComparePanel* addCompareDock(QMainWindow& window, Document& document, Settings& settings) {
  auto* panel = new ComparePanel(document, settings);
  auto* dock = new QDockWidget(ComparePanel::tr("Compare"), &window);
  dock->setObjectName("compareDock");
  dock->setFeatures(QDockWidget::DockWidgetClosable);
  dock->setWidget(panel);
  window.addDockWidget(Qt::RightDockWidgetArea, dock);
  dock->hide();
  QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &AnswerPanel::setInFront);
  QObject::connect(panel, &ComparePanel::wantsFront, dock, [&window, dock, panel] {
    if (panel->inFront()) return;
    window.tabifyDockWidget(window.findChild<QDockWidget*>("inspectorDock"), dock);
    dock->show();
    dock->raise();
    // One more tab must not cut the others' titles short.
    window.resizeDocks({dock}, {std::max(dock->width(), kWidthWithCompareTab)}, Qt::Horizontal);
  });
  return panel;
}

}  // namespace nodescope
