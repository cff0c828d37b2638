#pragma once

#include <QDialog>
#include <QTimer>

#include "render/export/picture_painter.h"
#include "ui/export/export_form.h"

class QLabel;
class QSlider;

namespace nodescope {

/// The export choices beside a preview that follows them.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  explicit ExportDialog(QWidget& window);

  /// `suggestion` is the path that saving offers, without an extension.
  void start(ExportSource source, SeriesKind kind, const QString& suggestion);
  /// A failure is shown in the dialog, which stays open.
  void saveTo(const QString& path);

 signals:
  void told(const QString& message);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void askToSave();
  void copy();
  void showPreview();
  Result<QImage> drawPage(std::optional<QSize> draftSize);
  void showProblem(const Error& error);

  ExportForm* form_;
  QLabel* preview_;
  QSlider* page_;
  QLabel* status_;
  QPushButton* copy_;
  QPushButton* save_;
  QTimer previewDue_;
  QString suggestion_;
  std::unique_ptr<PicturePainter> painter_;  ///< Only while the dialog is open, since it holds a second 3D scene.
};

}  // namespace nodescope
