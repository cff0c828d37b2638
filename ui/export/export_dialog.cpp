#include "ui/export/export_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QHideEvent>
#include <QProgressBar>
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
      subject_(new SubjectForm),
      form_(new ExportForm),
      preview_(new QLabel),
      page_(new QSlider(Qt::Horizontal)),
      status_(plainLabel()),
      progress_(new QProgressBar),
      stop_(new QPushButton(tr("S&top"))) {
  setObjectName("exportDialog");
  setWindowTitle(tr("Export a picture"));
  preview_->setObjectName("preview");
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setMinimumSize(320, 240);
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  page_->setToolTip(tr("Which of the pictures to preview"));
  page_->setPageStep(1);
  status_->setObjectName("exportStatus");
  progress_->setTextVisible(false);
  QSizePolicy keepsItsRoom = progress_->sizePolicy();
  keepsItsRoom.setRetainSizeWhenHidden(true);
  progress_->setSizePolicy(keepsItsRoom);
  progress_->hide();
  stop_->setObjectName("stopExport");
  stop_->setAutoDefault(false);
  stop_->hide();
  auto* statusRow = new QHBoxLayout;
  statusRow->addWidget(status_, 1);
  statusRow->addWidget(stop_);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  copy_ = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
  copy_->setObjectName("copyPreviewed");
  save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
  save_->setDefault(true);

  auto* layout = new QGridLayout(this);
  layout->setHorizontalSpacing(16);
  layout->addWidget(subject_, 0, 0, 4, 1);
  layout->addWidget(preview_, 0, 1);
  layout->addWidget(page_, 1, 1);
  layout->addWidget(progress_, 2, 1);
  layout->addLayout(statusRow, 3, 1);
  layout->addWidget(form_, 0, 2, 3, 1, Qt::AlignTop);
  layout->addWidget(buttons, 3, 2);
  layout->setColumnStretch(1, 1);
  layout->setRowStretch(0, 1);
  resize(QSize(1380, 620).boundedTo(window.size()));

  previewDue_.setSingleShot(true);
  previewDue_.setInterval(kPreviewDelayMilliseconds);
  connect(&previewDue_, &QTimer::timeout, this, &ExportDialog::showPreview);
  connect(subject_, &SubjectForm::changed, &previewDue_, qOverload<>(&QTimer::start));
  connect(form_, &ExportForm::changed, &previewDue_, qOverload<>(&QTimer::start));
  connect(page_, &QSlider::valueChanged, this, [this] { previewDue_.start(); });
  connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askToSave);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(copy_, &QPushButton::clicked, this, &ExportDialog::copy);
  connect(stop_, &QPushButton::clicked, &worker_, &Worker::cancel);
  connect(&worker_, &Worker::cancelled, this,
          [this] { status_->setText(tr("Stopped. The files that were finished are kept.")); });
  connect(&worker_, &Worker::failed, status_, &QLabel::setText);
  connect(&worker_, &Worker::changed, this, [this] {
    progress_->setVisible(worker_.busy());
    // Without a share to show, as for a single picture, the bar only moves.
    progress_->setMaximum(worker_.share() > 0 ? kProgressSteps : 0);
    progress_->setValue(static_cast<int>(worker_.share() * kProgressSteps));
    if (!worker_.busy() && exporting_) setExporting(false);
  });
}

void ExportDialog::start(ExportSource source, SeriesKind kind, const QString& suggestion) {
  suggestion_ = suggestion;
  // The last one may still be waiting to be let go.
  worker_.abandon();
  if (!painter_) painter_ = std::make_unique<PicturePainter>();
  // These two are about the stages of the whole graph, whatever the window shows.
  if (kind == SeriesKind::Story || kind == SeriesKind::Frames) {
    source.picture.colourBy(std::string(kFirstColourMode));
    source.focus.clear();
  }
  subject_->setSource(source.picture, source.focus);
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
  // The worker takes its jobs in turn, so this empty one ends after the last that uses the painter.
  worker_.run(
      {}, this, [](const Progress&) { return Done{}; }, [this](Done) { painter_.reset(); });
}

Result<Picture> ExportDialog::chosenPicture() const {
  const Result<Picture> picture = subject_->picture();
  return picture ? form_->finish(*picture) : picture;
}

void ExportDialog::setExporting(bool exporting) {
  exporting_ = exporting;
  for (QWidget* widget : std::initializer_list<QWidget*>{subject_, form_, page_, copy_, save_})
    widget->setDisabled(exporting);
  stop_->setVisible(exporting);
  if (exporting) {
    previewDue_.stop();
    status_->setText(tr("Drawing…"));
  }
}

void ExportDialog::showProblem(const Error& error) {
  status_->setText(toQt(error.message()));
}

void ExportDialog::drawPage(std::optional<QSize> draftSize, const std::function<void(QImage)>& done) {
  const auto deliver = [this, done](const Result<QImage>& image) {
    for (QPushButton* button : {copy_, save_}) button->setEnabled(static_cast<bool>(image));
    if (image) return done(*image);
    preview_->clear();
    showProblem(image.error());
  };
  const Result<Picture> picture = chosenPicture();
  if (!picture) {
    worker_.abandon();
    return deliver(Failure(picture.error()));
  }
  const auto count = static_cast<int>(pageCount(*picture, form_->series()));
  page_->setMaximum(count - 1);
  page_->setVisible(count > 1);
  worker_.run(
      tr("Drawing"), this,
      [painter = painter_.get(), picture = *picture, series = form_->series(), index = page_->value(),
       draftSize](const Progress& progress) {
        const Page page = pageOf(picture, series, static_cast<std::size_t>(index));
        return painter->draw(page.cells, page.columns, draftSize, progress);
      },
      deliver);
}

void ExportDialog::showPreview() {
  if (!isVisible() || exporting_) return;
  drawPage(preview_->size() * devicePixelRatioF(), [this](QImage image) {
    image.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(image));
    status_->setText(page_->maximum() > 0 ? tr("File %1 of %2").arg(page_->value() + 1).arg(page_->maximum() + 1)
                                          : tr("The hull, the playback position and any answer are the window's."));
  });
}

void ExportDialog::copy() {
  drawPage({}, [this](const QImage& image) {
    QGuiApplication::clipboard()->setImage(image);
    status_->setText(tr("Copied %1 × %2 pixels.").arg(image.width()).arg(image.height()));
  });
  if (worker_.busy()) setExporting(true);
}

void ExportDialog::askToSave() {
  const QString path = askWhereToSave(this, windowTitle(), suggestion_, {FileType::Png, FileType::Svg});
  if (!path.isEmpty()) saveTo(path);
}

void ExportDialog::saveTo(const QString& path) {
  const Result<Picture> picture = chosenPicture();
  if (!picture) return showProblem(picture.error());
  setExporting(true);
  worker_.run(
      tr("Drawing"), this,
      [painter = painter_.get(), picture = *picture, series = form_->series(), path](const Progress& progress) {
        return writeSeries(*painter, picture, series, toPath(path), progress);
      },
      [this](const Result<std::vector<Saved>>& files) {
        if (!files) return showProblem(files.error());
        const QString first = QDir::toNativeSeparators(QString::fromStdU16String(files->front().path.u16string()));
        emit told(files->size() == 1 ? tr("Saved %1").arg(first)
                                     : tr("Saved %1 and %2 more").arg(first, QString::number(files->size() - 1)));
        accept();
      });
}

}  // namespace nodescope
