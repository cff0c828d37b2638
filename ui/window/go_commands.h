#pragma once

#include <QList>
#include <QObject>

#include "ui/document/playback.h"

class QAction;

namespace nodescope {

class Document;

/// Getting to a place in the map or in the build: Go to, the breakpoints, and copying where one is.
class GoCommands : public QObject {
  Q_OBJECT

 public:
  GoCommands(Document& document, QWidget& window);

  QAction* goTo;
  QAction* copyCoordinates;
  QList<QAction*> breakpoints;

 signals:
  /// A short word for the status bar.
  void told(const QString& message);

 private:
  enum class Breakpoint : std::uint8_t { Rejection, Selection, BadNode };

  void addBreakpoint(QAction* action, Breakpoint breakpoint, StepDirection direction);
  void runTo(Breakpoint breakpoint, StepDirection direction);
  void askWhere();
  void copy();

  Document& document_;
  QWidget& window_;
  std::optional<Vec3> pointedAt_;
};

}  // namespace nodescope
