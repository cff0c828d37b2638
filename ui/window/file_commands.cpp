#include "ui/window/file_commands.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>

#include "core/io/write_file.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"

namespace nodescope {

FileCommands::FileCommands(Document& document, Settings& settings, Viewport& viewport, QWidget& window)
    : QObject(&window),
      open(makeAction(this, "open", tr("&Open…"), "open", QKeySequence::Open)),
      openSample(makeAction(this, "openSample", tr("Open the &sample"))),
      recent(new QMenu(tr("Open &recent"), &window)),
      exportPng(makeAction(this, "exportPng", tr("&Export PNG…"), "export", Qt::CTRL | Qt::Key_P)),
      document_(document),
      settings_(settings),
      viewport_(viewport),
      window_(window) {
  recent->setObjectName("recent");
  exportPng->setEnabled(document.system() != nullptr);
  connect(open, &QAction::triggered, this, &FileCommands::askToOpen);
  connect(openSample, &QAction::triggered, &document, &Document::openSample);
  connect(exportPng, &QAction::triggered, this, &FileCommands::askToExport);
  connect(recent, &QMenu::aboutToShow, this, &FileCommands::listRecentFiles);
  connect(&document, &Document::opened, this, [this] {
    exportPng->setEnabled(true);
    if (!document_.path().isEmpty()) settings_.addRecentFile(document_.path());
  });
}

QString FileCommands::lastFolder() const {
  const QStringList paths = settings_.recentFiles();
  return paths.isEmpty() ? QDir::currentPath() : QFileInfo(paths.front()).path();
}

void FileCommands::askToOpen() {
  const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a map or a graph"), lastFolder(),
                                                    tr("Maps and graphs (*.bsp *.map *.nod);;All files (*)"));
  if (!path.isEmpty()) document_.open(path);
}

void FileCommands::askToExport() {
  QFileDialog dialog(&window_, tr("Export the view"), lastFolder(), tr("PNG pictures (*.png)"));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix("png");
  dialog.selectFile(toQt(document_.workspace()->opened.stem()) + ".png");
  if (dialog.exec() == QDialog::Accepted) exportPngTo(dialog.selectedFiles().constFirst());
}

void FileCommands::exportPngTo(const QString& path) {
  QBuffer png;
  if (!viewport_.capture().save(&png, "PNG")) {
    document_.reportProblem(tr("%1: the view could not be captured").arg(QDir::toNativeSeparators(path)));
    return;
  }
  const Status written = writeFile(toPath(path), asBytes({png.data().data(), static_cast<std::size_t>(png.size())}));
  if (written) {
    emit exported(path);
  } else {
    document_.reportProblem(toQt(written.error().message()));
  }
}

void FileCommands::listRecentFiles() {
  recent->clear();
  const QStringList paths = settings_.recentFiles();
  for (const QString& path : paths) {
    recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this, [this, path] { document_.open(path); });
  }
  recent->addSeparator();
  recent->addAction(tr("&Clear this list"), this, [this] { settings_.clearRecentFiles(); })
      ->setDisabled(paths.isEmpty());
}

}  // namespace nodescope
