#include "ui/window/status_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

/// Work that ends sooner than this is not worth a flicker.
constexpr int kProgressDelayMilliseconds = 150;
constexpr int kNewsMilliseconds = 12000;
constexpr QSize kNotesSize(520, 200);

}  // namespace

StatusBar::StatusBar(Document& document)
    : document_(document), hover_(new ElidedLabel), point_(quietLabel()), notes_(new QToolButton) {
  setSizeGripEnabled(false);
  hover_->setObjectName("hover");
  hover_->setContentsMargins(10, 0, 0, 0);
  point_->setWordWrap(false);
  point_->setContentsMargins(0, 0, 8, 0);
  notes_->setObjectName("notes");
  notes_->setIcon(themeIcon("warning"));
  notes_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  // The view would jump if the bar grew whenever a button appeared.
  hover_->setMinimumHeight(notes_->sizeHint().height());

  addWidget(hover_, 1);
  addPermanentWidget(point_);
  for (QWidget* progress :
       {makeProgress(document.opener().loader(), "cancelOpening"), makeProgress(document.asker(), "cancelAsking"),
        makeProgress(document.workbench().builder(), "cancelBuilding"),
        makeProgress(document.workbench().completer(), "cancelAnalysing"),
        makeProgress(document.findings().fixer(), "cancelFixing"),
        makeProgress(document.saving().maker(), "cancelSaving")}) {
    addPermanentWidget(progress);
    progress->hide();
  }
  addPermanentWidget(notes_);

  connect(notes_, &QToolButton::clicked, this, &StatusBar::popUpNotes);
  connect(&document, &Document::systemChanged, this, &StatusBar::showNoteCount);
  connect(&document, &Document::systemChanged, this, &StatusBar::showHover);
  connect(&document.selection(), &Selection::hoverChanged, this, &StatusBar::showHover);
  connect(&document.selection(), &Selection::pointedAt, this, [this](const Pick& pick) {
    point_->setText(pick.point ? toQt(formatPoint(glm::round(*pick.point))) : QString());
  });
  connect(&document.selection(), &Selection::changed, this, &StatusBar::showHover);
  connect(&document, &Document::told, this,
          [this](const QString& message) { showMessage(message, kNewsMilliseconds); });
  showNoteCount();
}

QWidget* StatusBar::makeProgress(Worker& worker, const char* name) {
  auto* row = new QWidget;
  QLabel* task = plainLabel();
  task->setWordWrap(false);
  auto* bar = new QProgressBar;
  bar->setTextVisible(false);
  bar->setFixedWidth(140);
  QAction* cancel = makeAction(row, name, tr("Cancel"));
  connect(cancel, &QAction::triggered, &worker, &Worker::cancel);
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  layout->addWidget(task);
  layout->addWidget(bar);
  layout->addWidget(actionButton(cancel));

  auto* delay = new QTimer(row);
  delay->setSingleShot(true);
  connect(delay, &QTimer::timeout, row, &QWidget::show);
  const auto show = [&worker, row, task, bar, delay] {
    task->setText(worker.task());
    bar->setValue(qRound(worker.share() * 100));
    if (!worker.busy()) {
      delay->stop();
      row->hide();
    } else if (!delay->isActive()) {
      delay->start(kProgressDelayMilliseconds);
    }
  };
  connect(&worker, &Worker::changed, row, show);
  show();
  return row;
}

void StatusBar::showHover() {
  const std::shared_ptr<const Answer>& answer = document_.selection().hover().answer;
  const std::size_t selected = document_.selection().all().size();
  hover_->setText(answer ? toQt(answer->headline) : selected > 1 ? tr("%1 selected").arg(selected) : QString());
}

void StatusBar::showNoteCount() {
  const std::size_t count = document_.notes().size();
  notes_->setVisible(count > 0);
  notes_->setText(tr("%1 on this file").arg(toQt(counted(count, "note"))));
  if (count > 0) notes_->setToolTip(plainToolTip(toQt(document_.notes().front())));
}

void StatusBar::popUpNotes() {
  QStringList notes;
  for (const std::string& note : document_.notes()) notes.append(toQt(note));
  auto* list = new QPlainTextEdit(notes.join("\n\n"));
  list->setObjectName("noteList");
  list->setReadOnly(true);
  list->document()->setDocumentMargin(10);
  // As a pop-up itself, the list would swallow the click or the Escape that should close it.
  auto* popup = new QWidget(this, Qt::Popup);
  popup->setAttribute(Qt::WA_DeleteOnClose);
  popup->setAttribute(Qt::WA_NoMouseReplay);
  auto* layout = new QHBoxLayout(popup);
  layout->setContentsMargins(1, 1, 1, 1);
  layout->addWidget(list);
  const QPoint corner = notes_->mapToGlobal(notes_->rect().topRight());
  popup->setGeometry({corner - QPoint(kNotesSize.width(), kNotesSize.height()), kNotesSize});
  popup->show();
}

}  // namespace nodescope
