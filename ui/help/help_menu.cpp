#include "ui/help/help_menu.h"

#include <QCoreApplication>
#include <QMessageBox>

#include "ui/document/commands.h"
#include "ui/help/manual.h"

namespace nodescope {

HelpMenu::HelpMenu(QWidget& window) : QMenu(tr("&Help"), &window) {
  const auto addPage = [this](const char* name, const QString& text, const char* link, const QKeySequence& key = {}) {
    QAction* action = makeAction(this, name, text, {}, key);
    connect(action, &QAction::triggered, this, [this, link] { manual().showPage(link); });
    addAction(action);
    return action;
  };
  addPage("showManual", tr("&Manual"), "README.md", Qt::Key_F1);
  tour = addPage("showTour", tr("Five-minute &tour"), "tour.md");
  tour->setIconText(tr("Tour"));
  addPage("showHowDoI", tr("&How do I…"), "how-do-i.md");
  addPage("showControls", tr("&Controls"), "window.md#the-view");
  addPage("showFindings", tr("&Findings and the game's messages"), "findings.md");
  addSeparator();
  addAction(tr("&About Nodescope"), &window, [&window] {
    QMessageBox::about(&window, tr("About Nodescope"),
                       tr("Nodescope %1\nA visualizer and debugger for game AI navigation.\n\n"
                          "MIT licence. It uses Qt under the LGPL, and includes no game code or content.")
                           .arg(QCoreApplication::applicationVersion()));
  });
}

Manual& HelpMenu::manual() {
  if (manual_ == nullptr) manual_ = new Manual(parentWidget());
  return *manual_;
}

}  // namespace nodescope
