#include "ui/export/export_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QHideEvent>
#include <QProgressDialog>
#include <QPushButton>
#include <QSlider>

#include "ui/conversions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

namespace nodescope {
namespace {

/// Typing a number makes one preview, not one for each digit.
constexpr int kPreviewDelayMilliseconds = 80;
constexpr int kProgressSteps = 1000;

}  // namespace

ExportDialog::ExportDialog(QWidget& window)
    : QDialog(&window),
      form_(new ExportForm),
      preview_(new QLabel),
      page_(new QSlider(Qt::Horizontal)),
      status_(plainLabel()) {
  setObjectName("exportDialog");
  setWindowTitle(tr("Export a picture"));
  preview_->setObjectName("preview");
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setMinimumSize(320, 240);
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  page_->setToolTip(tr("Which of the pictures to preview"));
  page_->setPageStep(1);
  status_->setObjectName("exportStatus");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  copy_ = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
  copy_->setObjectName("copyPreviewed");
  save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
  save_->setDefault(true);

  auto* layout = new QGridLayout(this);
  layout->setHorizontalSpacing(16);
  layout->addWidget(preview_, 0, 0);
  layout->addWidget(page_, 1, 0);
  layout->addWidget(status_, 2, 0);
  layout->addWidget(form_, 0, 1, 2, 1, Qt::AlignTop);
  layout->addWidget(buttons, 2, 1);
  layout->setColumnStretch(0, 1);
  layout->setRowStretch(0, 1);
  resize(QSize(1180, 580).boundedTo(window.size()));

  previewDue_.setSingleShot(true);
  previewDue_.setInterval(kPreviewDelayMilliseconds);
  connect(&previewDue_, &QTimer::timeout, this, &ExportDialog::showPreview);
  connect(form_, &ExportForm::changed, &previewDue_, qOverload<>(&QTimer::start));
  connect(page_, &QSlider::valueChanged, this, [this] { previewDue_.start(); });
  connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askToSave);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(copy_, &QPushButton::clicked, this, &ExportDialog::copy);
}

void ExportDialog::start(ExportSource source, SeriesKind kind, const QString& suggestion) {
  suggestion_ = suggestion;
  form_->setSource(std::move(source));
  form_->chooseSeries(kind);
  page_->setValue(0);
  preview_->clear();
  open();
}

void ExportDialog::resizeEvent(QResizeEvent* event) {
  QDialog::resizeEvent(event);
  previewDue_.start();
}

void ExportDialog::hideEvent(QHideEvent* event) {
  QDialog::hideEvent(event);
  if (event->spontaneous()) return;
  previewDue_.stop();
  painter_.reset();
}

Result<QImage> ExportDialog::drawPage(std::optional<QSize> draftSize) {
  const Result<Picture> picture = form_->picture();
  if (!picture) return Failure(picture.error());
  const auto count = static_cast<int>(pageCount(*picture, form_->series()));
  page_->setMaximum(count - 1);
  page_->setVisible(count > 1);
  const Page page = pageOf(*picture, form_->series(), static_cast<std::size_t>(page_->value()));
  status_->setText(count > 1 ? tr("File %1 of %2").arg(page_->value() + 1).arg(count)
                             : tr("The layers, the hull, the playback position and any answer are the window's."));
  if (!painter_) painter_ = std::make_unique<PicturePainter>();
  return painter_->draw(page.cells, page.columns, draftSize);
}

void ExportDialog::showProblem(const Error& error) {
  status_->setText(toQt(error.message()));
}

void ExportDialog::showPreview() {
  if (!isVisible()) return;
  Result<QImage> image = drawPage(preview_->size() * devicePixelRatioF());
  copy_->setEnabled(static_cast<bool>(image));
  save_->setEnabled(static_cast<bool>(image));
  if (!image) {
    preview_->clear();
    return showProblem(image.error());
  }
  image->setDevicePixelRatio(devicePixelRatioF());
  preview_->setPixmap(QPixmap::fromImage(*image));
}

void ExportDialog::copy() {
  const Result<QImage> image = drawPage({});
  if (!image) return showProblem(image.error());
  QGuiApplication::clipboard()->setImage(*image);
  status_->setText(tr("Copied %1 × %2 pixels.").arg(image->width()).arg(image->height()));
}

void ExportDialog::askToSave() {
  const QString path = askWhereToSave(this, windowTitle(), suggestion_, {FileType::Png, FileType::Svg});
  if (!path.isEmpty()) saveTo(path);
}

void ExportDialog::saveTo(const QString& path) {
  const Result<Picture> picture = form_->picture();
  if (!picture) return showProblem(picture.error());
  // Qt3D draws only on this thread. The progress dialog is modal, and handles events between two pictures.
  QProgressDialog waiting(tr("Drawing…"), tr("Stop"), 0, kProgressSteps, this);
  waiting.setWindowModality(Qt::WindowModal);
  waiting.setMinimumDuration(300);
  const Progress progress{[&](std::string_view, float share) {
    waiting.setValue(static_cast<int>(share * kProgressSteps));
    if (waiting.wasCanceled()) throw Cancelled();
  }};
  previewDue_.stop();
  if (!painter_) painter_ = std::make_unique<PicturePainter>();
  try {
    const auto files = writeSeries(*painter_, *picture, form_->series(), toPath(path), progress);
    if (!files) return showProblem(files.error());
    const QString first = QDir::toNativeSeparators(QString::fromStdU16String(files->front().path.u16string()));
    emit told(files->size() == 1 ? tr("Saved %1").arg(first)
                                 : tr("Saved %1 and %2 more").arg(first, QString::number(files->size() - 1)));
    accept();
  } catch (const Cancelled&) {
    status_->setText(tr("Stopped. The files that were finished are kept."));
  }
}

}  // namespace nodescope
