#pragma once

#include <QWidget>

#include "core/model/cause.h"
#include "core/model/editing/fix.h"

class QVBoxLayout;

namespace nodescope {

class Document;

/// The tested fixes of one problem. Pointing at one draws it in the view, and its button makes it.
class FixList : public QWidget {
  Q_OBJECT
 public:
  explicit FixList(Document& document);

  /// Whether the shown system's problems can be fixed.
  bool isAvailable() const;
  bool isFixingAll() const { return fixingAll_; }
  /// Tries its fixes in the background. Null shows nothing.
  void offerFor(const Cause* cause);
  /// All problems that are not silenced, as one step of the history.
  void fixAll();

 signals:
  void stateChanged();
  void fixed(const std::shared_ptr<const nodescope::Answer>& deed);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void clear();
  void showWords(const QString& words);
  void showChoices(const FixChoices& choices);
  QWidget* makeRow(const Fix& fix);
  void apply(std::span<const Fix> fixes, const QString& undoText, std::string headline);

  Document& document_;
  QVBoxLayout* layout_;
  std::map<const QObject*, std::shared_ptr<const Overlay>> previews_;  ///< By row and by button.
  bool fixingAll_ = false;
};

}  // namespace nodescope
