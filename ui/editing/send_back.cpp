#include "ui/editing/send_back.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPlainTextEdit>

#include "core/exchange/release_zip.h"
#include "core/model/editing/write_back.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nod_file.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/save_place.h"
#include "ui/editing/source_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

namespace nodescope {
namespace {

constexpr QSize kListSize(620, 300);

Result<Bytes> packRelease(const FileRef& map, const Site& site, const NodeChanges& changes, const Progress& progress) {
  return catchErrors([&] {
    const Bytes bsp = editedMapFile(map, *site.level, changes).value();
    const Recording build = buildGraph(site, placeEditedNodes(site, changes), {.repair = true}, progress);
    if (build.stop)
      throw InputError({map.describe(), {}, "there is no graph to release. " + tellStop(build, site.profile)});
    if (build.graph.routeBytes.empty())
      throw InputError({map.describe(), {}, "it has too many nodes for routing tables"});
    return makeReleaseZip(site.level->name, bsp, encodeNod(build.graph)).value();
  });
}

}  // namespace

SendBackMenu::SendBackMenu(Document& document, Settings& settings, QWidget& window)
    : QMenu(tr("Send &nodes"), &window),
      document_(document),
      window_(window),
      toSource_(makeAction(this, "applyToSource", tr("Apply to &source…"))),
      copy_(makeAction(this, "copyNodes", tr("&Copy for TrenchBroom"))),
      nodesOnly_(makeAction(this, "saveNodesOnly", tr("Save a &nodes-only .map for Hammer or J.A.C.K.…"))),
      entities_(makeAction(this, "saveEntities", tr("Save an .&ent for ripent…"))),
      wholeMap_(makeAction(this, "saveMapCopy", tr("Save a copy of the &map…"))),
      replace_(makeAction(this, "replaceOriginal", tr("&Replace the original…"))),
      releaseZip_(makeAction(this, "releaseZip", tr("Release &ZIP…"))),
      usualWay_(makeAction(this, "sendNodesUsually", {}, "check")) {
  setObjectName("sendNodes");
  addActions({toSource_, copy_, nodesOnly_, entities_, wholeMap_, replace_});
  addSeparator();
  addAction(releaseZip_);
  connect(toSource_, &QAction::triggered, this,
          [this, &settings] { (new SourceDialog(document_, settings, nodes(), window_))->open(); });
  connect(usualWay_, &QAction::triggered, this,
          [this] { appliedTo_.isEmpty() ? usualEntry()->trigger() : document_.opener().open(appliedTo_); });
  connect(&document, &Document::appliedToSource, this, [this](const QString& path) {
    appliedTo_ = path;
    usualWay_->setText(plainCaption(tr("Written. Compile it, or open %1").arg(QFileInfo(path).fileName())));
  });
  connect(copy_, &QAction::triggered, this, &SendBackMenu::copy);
  connect(nodesOnly_, &QAction::triggered, this, [this] { askToSave(Output::NodesOnly); });
  connect(entities_, &QAction::triggered, this, [this] { askToSave(Output::Entities); });
  connect(wholeMap_, &QAction::triggered, this, [this] { askToSave(Output::WholeMap); });
  connect(replace_, &QAction::triggered, this, &SendBackMenu::askToReplace);
  connect(releaseZip_, &QAction::triggered, this, [this] { askToSave(Output::ReleaseZip); });
  connect(&document, &Document::opened, this, &SendBackMenu::enableActions);
  connect(&document.workbench(), &Workbench::changesChanged, this, &SendBackMenu::enableActions);
  enableActions();
}

std::shared_ptr<const NodeEditor> SendBackMenu::nodes() const {
  return document_.workbench().nodeEditor();
}

FileType SendBackMenu::typeOf(Output output) const {
  const FileType wholeMap = typeOfMapFile(nodes()->mapFile(), nodes()->mapLevel());
  return std::array{FileType::LooseNodes, FileType::Entities, wholeMap,
                    FileType::ReleaseZip}[static_cast<std::size_t>(output)];
}

void SendBackMenu::enableActions() {
  const bool edited = nodes() && !nodes()->nodeChanges().empty();
  const bool compiled = nodes() && typeOf(Output::WholeMap) == FileType::CompiledMap;
  const std::shared_ptr<const NodeGraphSystem> halfLife = document_.workbench().editedNodeGraph();
  // Source's nodes go back only through the .vmf.
  for (QAction* action : {copy_, nodesOnly_, entities_, releaseZip_}) action->setVisible(halfLife || !nodes());
  for (QAction* action : {copy_, nodesOnly_}) action->setEnabled(edited && halfLife);
  // An open .vmf is its own source. The dialog tells what cannot be written, since it lies in an instance.
  toSource_->setEnabled(edited && (compiled || (!halfLife && !originalPath().isEmpty())));
  entities_->setEnabled(edited && compiled && halfLife);
  wholeMap_->setEnabled(edited && (halfLife || !compiled));
  replace_->setEnabled(wholeMap_->isEnabled() && !originalPath().isEmpty() && !nodes()->mapFile().isPacked());
  releaseZip_->setEnabled(compiled && halfLife && !halfLife->files().site->profile.ownGraphFormat);
  appliedTo_.clear();
  usualWay_->setVisible(edited && document_.workbench().choice().system != SystemId::NavMesh);
  usualWay_->setText(usualEntry() == replace_ ? tr("Save into the map…") : usualEntry()->iconText());
}

QAction* SendBackMenu::usualEntry() const {
  return toSource_->isEnabled() ? toSource_ : replace_->isEnabled() ? replace_ : wholeMap_;
}

QString SendBackMenu::originalPath() const {
  if (!nodes()) return {};
  const QFileInfo file(toQt(nodes()->mapFile().path));
  // Through a link, it is the map that has to be replaced and not the link.
  return file.isAbsolute() && file.isFile() ? file.canonicalFilePath() : QString();
}

void SendBackMenu::copy() {
  if (const std::string text = nodesAsEntityText(nodes()->nodeChanges()); !text.empty()) {
    QGuiApplication::clipboard()->setText(toQt(text));
    document_.tell(tr("Copied the new and changed nodes. In TrenchBroom, use Paste at Original Position."));
  }
  showNodesToDelete();
}

void SendBackMenu::askToSave(Output output) {
  const QString ending = output == Output::NodesOnly ? "-nodes" : output == Output::WholeMap ? "-edited" : "";
  const QString path =
      askWhereToSave(&window_, tr("Send nodes"), suggestedSavePath(document_, ending), {typeOf(output)});
  if (!path.isEmpty()) save(output, path);
}

void SendBackMenu::save(Output output, const QString& path) {
  if (!nodes()) return;
  if (std::error_code ignored; std::filesystem::equivalent(toPath(path), toPath(originalPath()), ignored)) {
    return askToReplace();
  }
  if (output == Output::ReleaseZip) return saveReleaseZip(path);
  const std::shared_ptr<const NodeEditor> edited = nodes();
  const FileRef& map = edited->mapFile();
  const Level& level = edited->mapLevel();
  const NodeChanges& changes = edited->nodeChanges();
  const Result<std::string> bytes = catchErrors([&] {
    if (output == Output::NodesOnly) return nodesAsMap(changes);
    return output == Output::Entities ? editedEntityFile(map, level, changes).value()
                                      : std::string(asText(editedMapFile(map, level, changes).value()));
  });
  if (!bytes) return document_.reportProblem(toQt(bytes.error().message()));
  if (document_.saving().save(path, typeOf(output), asBytes(*bytes)) && output == Output::NodesOnly)
    showNodesToDelete();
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
         "beside it as a backup. Undo starts afresh, and the nodes take the game's numbers.\n\nIf your editor has the "
         "file open, save there first and reopen it afterwards, or its next save will undo this.")
          .arg(QDir::toNativeSeparators(path)));
  question->setDefaultButton(QMessageBox::Cancel);
  connect(question, &QDialog::finished, this, [this, path](int answer) {
    if (answer == QMessageBox::Yes && originalPath() == path) replace();
  });
  question->open();
}

void SendBackMenu::replace() {
  const Result<Bytes> bytes = editedMapFile(nodes()->mapFile(), nodes()->mapLevel(), nodes()->nodeChanges());
  if (!bytes) return document_.reportProblem(toQt(bytes.error().message()));
  // These bytes are made from the file as it is now, so whatever else has changed in it is kept.
  document_.saving().saver().forget(toPath(originalPath()));
  // The reload that follows finds that the map holds these changes, and drops them.
  if (document_.saving().save(originalPath(), typeOf(Output::WholeMap), *bytes))
    document_.workbench().history().clear();
}

void SendBackMenu::saveReleaseZip(const QString& path) {
  // It is built on the map's own site, since the game will not have the what-ifs.
  document_.saving().saveWhenMade(
      path, FileType::ReleaseZip, [edited = document_.workbench().editedNodeGraph()](const Progress& progress) {
        return packRelease(edited->files().mapFile, *edited->files().site, edited->edits().nodes, progress);
      });
}

void SendBackMenu::showNodesToDelete() {
  delete window_.findChild<QDialog*>("nodesToDelete");
  QStringList lines;
  for (const std::string& line : listNodesToDelete(nodes()->mapLevel(), nodes()->nodeChanges())) lines << toQt(line);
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
