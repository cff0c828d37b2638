#include "ui/window/go_commands.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/outline/go_to_dialog.h"

namespace nodescope {

GoCommands::GoCommands(Document& document, QWidget& window)
    : QObject(&window),
      goTo(makeAction(this, "goTo", tr("&Go to…"), {}, Qt::CTRL | Qt::Key_G)),
      copyCoordinates(makeAction(this, "copyCoordinates", tr("&Copy coordinates"), {}, QKeySequence::Copy)),
      document_(document),
      window_(window) {
  using enum StepDirection;
  addBreakpoint(makeAction(this, "nextRejection", tr("Next &rejection"), {}, Qt::Key_R), Breakpoint::Rejection,
                Forward);
  addBreakpoint(makeAction(this, "previousRejection", tr("Previous rejection"), {}, Qt::SHIFT | Qt::Key_R),
                Breakpoint::Rejection, Back);
  addBreakpoint(makeAction(this, "nextOfSelection", tr("&Next event of the selection"), {}, Qt::Key_N),
                Breakpoint::Selection, Forward);
  addBreakpoint(
      makeAction(this, "previousOfSelection", tr("Previous event of the selection"), {}, Qt::SHIFT | Qt::Key_N),
      Breakpoint::Selection, Back);
  addBreakpoint(makeAction(this, "badNode", tr("The &bad node"), {}, Qt::Key_B), Breakpoint::BadNode, Forward);

  connect(goTo, &QAction::triggered, this, &GoCommands::askWhere);
  connect(copyCoordinates, &QAction::triggered, this, &GoCommands::copy);
  connect(&document.selection(), &Selection::picked, this, [this](const Pick& pick) { pointedAt_ = pick.point; });
  const auto enable = [this] {
    pointedAt_.reset();
    for (QAction* action : {goTo, copyCoordinates}) action->setEnabled(document_.system() != nullptr);
  };
  connect(&document, &Document::systemChanged, this, enable);
  enable();
}

void GoCommands::addBreakpoint(QAction* action, Breakpoint breakpoint, StepDirection direction) {
  const auto enable = [this, action, breakpoint] {
    action->setEnabled(document_.playback().end() > 0 &&
                       (breakpoint != Breakpoint::Selection || document_.selection().current().item));
  };
  connect(action, &QAction::triggered, this, [this, breakpoint, direction] { runTo(breakpoint, direction); });
  connect(&document_, &Document::systemChanged, this, enable);
  connect(&document_.selection(), &Selection::changed, this, enable);
  enable();
  breakpoints.append(action);
}

void GoCommands::runTo(Breakpoint breakpoint, StepDirection direction) {
  EventFilter filter{breakpoint == Breakpoint::BadNode ? Tone::Bad : Tone::Warning};
  if (breakpoint == Breakpoint::Selection) filter = {Tone::Plain, document_.selection().current().item};
  const std::optional<EventIndex> event = document_.playback().find(filter, direction);
  if (!event) {
    document_.tell(breakpoint == Breakpoint::BadNode ? tr("No node stopped this build.")
                                                     : tr("There is no such event."));
    return;
  }
  document_.framing().showEvent(*event);
  if (breakpoint == Breakpoint::BadNode) document_.framing().selectAndFrame(document_.system()->facts(*event).subject);
}

void GoCommands::askWhere() {
  auto* dialog = new GoToDialog(document_, window_);
  connect(dialog, &GoToDialog::chosen, this, [this](const Location& location) {
    document_.framing().goTo(location);
    pointedAt_ = location.bounds.centre();
  });
  dialog->open();
}

void GoCommands::copy() {
  const Item selection = document_.selection().current().item;
  if (!selection && !pointedAt_) {
    document_.tell(tr("Click a node, a link or a floor first."));
    return;
  }
  const QString text =
      toQt(formatPoint(selection ? document_.system()->boundsOf(selection).centre() : glm::round(*pointedAt_)));
  QGuiApplication::clipboard()->setText(text);
  document_.tell(tr("Copied %1").arg(text));
}

}  // namespace nodescope
