#include "ui/editing/send_back.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPlainTextEdit>

#include "core/base/io/write_file.h"
#include "core/exchange/release_zip.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nod_file.h"
#include "core/systems/nodegraph/editing/write_back.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/editing/editor.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

constexpr QSize kListSize(620, 300);

Bytes bytesOf(std::string_view text) {
  const ByteSpan bytes = asBytes(text);
  return {bytes.begin(), bytes.end()};
}

Result<Bytes> packRelease(const FileRef& map, const Site& site, const NodeChanges& changes, const Progress& progress) {
  return catchErrors([&] {
    const Bytes bsp = (changes.empty() ? map.read() : editedMapFile(map, *site.level, changes)).value();
    const Recording build = buildGraph(site, placeEditedNodes(site, changes), {.repair = true}, progress);
    if (build.stop)
      throw InputError({map.describe(), {}, "there is no graph to release. " + tellStop(build, site.profile)});
    if (build.graph.routeBytes.empty())
      throw InputError({map.describe(), {}, "it has too many nodes for routing tables"});
    return makeReleaseZip(site.level->name, bsp, encodeNod(build.graph)).value();
  });
}

}  // namespace

SendBackMenu::SendBackMenu(Document& document, Editor& editor, QWidget& window)
    : QMenu(tr("Send &nodes"), &window),
      document_(document),
      editor_(editor),
      window_(window),
      copy_(makeAction(this, "copyNodes", tr("&Copy for TrenchBroom"))),
      nodesOnly_(makeAction(this, "saveNodesOnly", tr("Save a &nodes-only .map for Hammer or J.A.C.K.…"))),
      entities_(makeAction(this, "saveEntities", tr("Save an .&ent for ripent…"))),
      wholeMap_(makeAction(this, "saveMapCopy", tr("Save a copy of the &map…"))),
      replace_(makeAction(this, "replaceOriginal", tr("&Replace the original…"))),
      releaseZip_(makeAction(this, "releaseZip", tr("Release &ZIP…"))) {
  setObjectName("sendNodes");
  addActions({copy_, nodesOnly_, entities_, wholeMap_, replace_});
  addSeparator();
  addAction(releaseZip_);
  connect(copy_, &QAction::triggered, this, &SendBackMenu::copy);
  connect(nodesOnly_, &QAction::triggered, this, [this] { askToSave(Output::NodesOnly); });
  connect(entities_, &QAction::triggered, this, [this] { askToSave(Output::Entities); });
  connect(wholeMap_, &QAction::triggered, this, [this] { askToSave(Output::WholeMap); });
  connect(replace_, &QAction::triggered, this, &SendBackMenu::askToReplace);
  connect(releaseZip_, &QAction::triggered, this, [this] { askToSave(Output::ReleaseZip); });
  connect(&packer_, &Worker::failed, this,
          [this](const QString& cause) { document_.reportProblem(tr("The ZIP could not be made: %1").arg(cause)); });
  connect(&editor, &Editor::changed, this, &SendBackMenu::enableActions);
  connect(&packer_, &Worker::changed, this, &SendBackMenu::enableActions);
  enableActions();
}

void SendBackMenu::enableActions() {
  const bool edited = !editor_.changes().empty();
  const bool compiled = editor_.site() != nullptr && editor_.site()->level->format != LevelFormat::MapSource;
  for (QAction* action : {copy_, nodesOnly_, wholeMap_}) action->setEnabled(edited);
  entities_->setEnabled(edited && compiled);
  replace_->setEnabled(edited && !originalPath().isEmpty());
  releaseZip_->setEnabled(compiled && !packer_.busy());
}

QString SendBackMenu::originalPath() const {
  if (editor_.site() == nullptr) return {};
  const QFileInfo file(toQt(editor_.graphs()->mapFile().path));
  // Through a link, it is the map that has to be replaced and not the link.
  return file.isAbsolute() && file.isFile() ? file.canonicalFilePath() : QString();
}

void SendBackMenu::copy() {
  if (const std::string text = nodesAsEntityText(editor_.changes()); !text.empty()) {
    QGuiApplication::clipboard()->setText(toQt(text));
    emit told(tr("Copied the new and changed nodes. In TrenchBroom, use Paste at Original Position."));
  }
  showNodesToDelete();
}

void SendBackMenu::askToSave(Output output) {
  const FileRef map = editor_.graphs()->mapFile();
  const QString ending = output == Output::NodesOnly  ? "-nodes.map"
                         : output == Output::Entities ? ".ent"
                         : output == Output::WholeMap ? "-edited" + toQt(map.extension())
                                                      : ".zip";
  const QString suffix = QFileInfo(ending).suffix();
  const QString folder = document_.path().isEmpty() ? QDir::currentPath() : QFileInfo(document_.path()).path();
  QFileDialog dialog(&window_, tr("Send nodes"), folder, tr(".%1 files (*.%1)").arg(suffix));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(suffix);
  dialog.selectFile(toQt(map.stem()) + ending);
  if (dialog.exec() == QDialog::Accepted) save(output, dialog.selectedFiles().constFirst());
}

void SendBackMenu::save(Output output, const QString& path) {
  if (editor_.site() == nullptr) return;
  if (std::error_code ignored; std::filesystem::equivalent(toPath(path), toPath(originalPath()), ignored)) {
    return askToReplace();
  }
  const FileRef map = editor_.graphs()->mapFile();
  const Level& level = *editor_.site()->level;
  const NodeChanges& changes = editor_.changes();
  switch (output) {
    case Output::NodesOnly:
      if (write(path, bytesOf(nodesAsMap(changes)))) showNodesToDelete();
      break;
    case Output::Entities:
      write(path, catchErrors([&] { return bytesOf(editedEntityFile(map, level, changes).value()); }));
      break;
    case Output::WholeMap:
      write(path, editedMapFile(map, level, changes));
      break;
    case Output::ReleaseZip:
      saveReleaseZip(path);
      break;
  }
}

void SendBackMenu::askToReplace() {
  const QString path = originalPath();
  auto* question = new QMessageBox(QMessageBox::Warning, tr("Replace the original"), {},
                                   QMessageBox::Yes | QMessageBox::Cancel, &window_);
  question->setObjectName("replaceQuestion");
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setTextFormat(Qt::PlainText);
  question->setText(
      tr("Write the edited nodes into %1?\n\nThe rest of the map stays as it is, and the old file is kept "
         "beside it as a backup. Undo starts afresh.")
          .arg(QDir::toNativeSeparators(path)));
  question->setDefaultButton(QMessageBox::Cancel);
  connect(question, &QDialog::finished, this, [this, path](int answer) {
    if (answer == QMessageBox::Yes && originalPath() == path) replace();
  });
  question->open();
}

void SendBackMenu::replace() {
  const Result<std::filesystem::path> backup = catchErrors([this] {
    const Bytes bytes = editedMapFile(editor_.graphs()->mapFile(), *editor_.site()->level, editor_.changes()).value();
    return replaceWithBackup(toPath(originalPath()), bytes).value();
  });
  if (!backup) return document_.reportProblem(toQt(backup.error().message()));
  // The reload that follows brings these nodes from the file, so neither the edits nor their history may hold them.
  Edits rest = editor_.edits();
  rest.nodes.clear();
  editor_.setEdits(std::move(rest), {});
  editor_.history().clear();
  emit told(tr("Replaced the map. The old one is %1").arg(toQt(pathToUtf8(backup->filename()))));
}

void SendBackMenu::saveReleaseZip(const QString& path) {
  // The editor's site may be gone before the work ends, and the shown one has what-ifs that the game will not have.
  const Site& own = *editor_.site();
  packer_.run(
      tr("Packing"), this,
      [map = editor_.graphs()->mapFile(), site = std::make_shared<const Site>(own, own.spawned, own.models),
       changes = editor_.changes()](const Progress& progress) { return packRelease(map, *site, changes, progress); },
      [this, path](const Result<Bytes>& zip) { write(path, zip); });
  emit told(tr("Building the repaired graph for the ZIP…"));
}

bool SendBackMenu::write(const QString& path, const Result<Bytes>& bytes) {
  const Status written = bytes ? writeFile(toPath(path), *bytes) : Failure(bytes.error());
  if (!written) document_.reportProblem(toQt(written.error().message()));
  emit told(written ? tr("Saved %1").arg(QDir::toNativeSeparators(path)) : QString());
  return static_cast<bool>(written);
}

void SendBackMenu::showNodesToDelete() {
  delete window_.findChild<QDialog*>("nodesToDelete");
  QStringList lines;
  for (const std::string& line : listNodesToDelete(*editor_.site()->level, editor_.changes())) lines << toQt(line);
  if (lines.isEmpty()) return;
  auto* dialog = new QDialog(&window_);
  dialog->setObjectName("nodesToDelete");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Nodes to delete"));
  auto* list = new QPlainTextEdit(lines.join('\n'));
  list->setReadOnly(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* layout = new QVBoxLayout(dialog);
  layout->addWidget(plainLabel(tr("Pasting only adds nodes. Delete these in your level editor first:")));
  layout->addWidget(list);
  layout->addWidget(buttons);
  dialog->resize(kListSize);
  dialog->show();
}

}  // namespace nodescope
