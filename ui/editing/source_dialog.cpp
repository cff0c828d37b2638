#include "ui/editing/source_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QPushButton>

#include "core/base/io/text.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/write_back.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

constexpr QSize kSourceDialogSize(680, 400);

void addSection(QStringList& lines, const QString& heading, const std::vector<std::string>& sentences) {
  if (sentences.empty()) return;
  if (!lines.isEmpty()) lines << QString();
  lines << heading;
  for (const std::string& sentence : sentences) lines << "    " + toQt(sentence);
}

/// A map in an archive has no folder that could be written to.
bool isOnDisk(const FileRef& file) {
  const QFileInfo info(toQt(file.path));
  return info.isAbsolute() && info.isFile();
}

}  // namespace

SourceDialog::SourceDialog(Document& document, Settings& settings, std::shared_ptr<const NodeEditor> nodes,
                           QWidget& window)
    : QDialog(&window),
      document_(document),
      settings_(settings),
      nodes_(std::move(nodes)),
      file_(plainLabel()),
      list_(new QPlainTextEdit),
      remark_(quietLabel()) {
  setObjectName("sourceDialog");
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Apply to source"));
  file_->setObjectName("sourceFile");
  setBold(*file_);
  list_->setObjectName("sourceChanges");
  list_->setReadOnly(true);
  auto* choose = new QPushButton(tr("&Choose…"));
  choose->setAutoDefault(false);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  apply_ = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
  apply_->setObjectName("writeToSource");
  connect(choose, &QPushButton::clicked, this, &SourceDialog::askForSource);
  connect(buttons, &QDialogButtonBox::accepted, this, &SourceDialog::apply);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  auto* top = new QHBoxLayout;
  top->addWidget(file_, 1);
  top->addWidget(choose);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top);
  layout->addWidget(list_, 1);
  layout->addWidget(remark_);
  layout->addWidget(buttons);
  resize(kSourceDialogSize);
  setSource(findSource());
}

bool SourceDialog::isForHammer4() const {
  return nodes_->mapLevel().source != nullptr;
}

QString SourceDialog::mapKey() const {
  return toQt(nodes_->mapFile().describe());
}

QString SourceDialog::findSource() const {
  const QString remembered = isMapSource(nodes_->mapFile()) ? QString() : settings_.sourceOf(mapKey());
  if (QFileInfo(remembered).isFile()) return remembered;
  const std::optional<FileRef> found = findSourceOf(nodes_->mapFile());
  return found && isOnDisk(*found) ? toQt(found->path) : QString();
}

void SourceDialog::askForSource() {
  const QString path =
      QFileDialog::getOpenFileName(this, tr("The map's source"), QFileInfo(path_.isEmpty() ? mapKey() : path_).path(),
                                   isForHammer4() ? tr("Hammer maps (*.vmf)") : tr("Map sources (*.map *.rmf *.jmf)"));
  if (!path.isEmpty()) setSource(path);
}

void SourceDialog::setSource(const QString& path) {
  // Through a link, it is the source that has to be replaced and not the link.
  path_ = QFileInfo(path).isFile() ? QFileInfo(path).canonicalFilePath() : path;
  source_.reset();
  carried_ = {};
  remark_->clear();
  file_->setText(path_.isEmpty() ? tr("No source was found.") : QDir::toNativeSeparators(path_));
  if (path_.isEmpty()) {
    list_->setPlainText(tr("There is no %1 of this name beside the map or in a folder “mapsrc”. Choose the file; it is "
                           "remembered for this map.")
                            .arg(isForHammer4() ? ".vmf" : tr(".map, .rmf or .jmf")));
  } else if (path_.endsWith(".vmf", Qt::CaseInsensitive) != isForHammer4()) {
    list_->setPlainText(tr("This source is for another engine than the map."));
  } else if (Result<SourceChanges> carried = catchErrors([this] {
               source_ = loadSourceEntities(diskFile(toPath(path_))).value();
               return carryToSource(nodes_->mapLevel(), nodes_->nodeChanges(), *source_);
             })) {
    carried_ = std::move(*carried);
    showChanges();
  } else {
    list_->setPlainText(toQt(carried.error().message()));
  }
  apply_->setEnabled(!carried_.changes.empty());
}

void SourceDialog::showChanges() {
  QStringList lines;
  addSection(lines, tr("Cannot be applied, because the source has no such node in that place:"), carried_.unpaired);
  addSection(lines, tr("Not written, because an instance is a file of its own. Open that to change its nodes:"),
             carried_.inInstances);
  addSection(lines, tr("Will be written:"), carried_.carried);
  addSection(lines, tr("Already in the source:"), carried_.alreadyThere);
  list_->setPlainText(lines.join('\n'));
  if (carried_.changes.empty()) return remark_->setText(tr("There is nothing to write."));
  remark_->setText(
      tr("All else in the file stays as it is, and the old file is kept beside it as a backup. If your editor has it "
         "open, save there first and reopen it afterwards, or its next save will undo this."));
}

void SourceDialog::apply() {
  const FileRef file = diskFile(toPath(path_));
  const Result<Bytes> bytes = editedMapFile(file, *source_, carried_.changes);
  if (!bytes) {
    setSource(path_);
    return remark_->setText(
        tr("Nothing was written. %1. The list above is up to date now.").arg(toQt(bytes.error().message())));
  }
  // These bytes are made from the file as it is now, so whatever else has changed in it is kept.
  document_.saving().saver().forget(toPath(path_));
  if (document_.saving().save(path_, typeOfMapFile(file, *source_), *bytes)) {
    // A file that would be found anyway is not pinned, so that an .rmf or a .jmf can still take over from its export.
    if (QFileInfo(findSource()).canonicalFilePath() != path_) settings_.setSourceOf(mapKey(), path_);
    if (QFileInfo(toQt(nodes_->mapFile().path)).canonicalFilePath() == path_) {
      // The reload that follows finds that the map holds these changes, and drops them.
      document_.workbench().history().clear();
    } else if (!carried_.leavesAnyOut()) {
      emit document_.appliedToSource(path_);
    }
  }
  accept();
}

}  // namespace nodescope
