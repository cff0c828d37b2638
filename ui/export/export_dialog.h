#pragma once

#include <QDialog>
#include <QTimer>

#include "render/export/picture_painter.h"
#include "ui/document/worker.h"
#include "ui/export/export_form.h"
#include "ui/export/subject_form.h"

class QLabel;
class QProgressBar;
class QSlider;

namespace nodescope {

/// The export choices beside a preview that follows them. All drawing is done in the background.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  explicit ExportDialog(QWidget& window);

  /// `suggestion` is the path that saving offers, without an extension.
  void start(ExportSource source, SeriesKind kind, const QString& suggestion);
  /// Closes the dialog when the files are written. A failure is shown in it instead.
  void saveTo(const QString& path);
  /// Whether a preview, a copy or a file is still to come.
  bool busy() const { return previewDue_.isActive() || worker_.busy(); }

 signals:
  void told(const QString& message);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  Result<Picture> chosenPicture() const;
  void askToSave();
  void copy();
  void showPreview();
  /// Draws the page that the slider is at, and passes it on unless that fails.
  void drawPage(std::optional<QSize> draftSize, const std::function<void(QImage)>& done);
  /// While a copy or a file is made, the choices rest and there is a button to stop it.
  void setExporting(bool exporting);
  void showProblem(const Error& error);

  SubjectForm* subject_;
  ExportForm* form_;
  QLabel* preview_;
  QSlider* page_;
  QLabel* status_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QPushButton* copy_;
  QPushButton* save_;
  QTimer previewDue_;
  QString suggestion_;
  bool exporting_ = false;
  std::unique_ptr<PicturePainter> painter_;  ///< Only while the dialog is open, since it holds a second 3D scene.
  Worker worker_;                            ///< After the painter, which must outlive its work.
};

}  // namespace nodescope
