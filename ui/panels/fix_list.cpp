#include "ui/panels/fix_list.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/cause_answers.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {

FixList::FixList(Document& document) : document_(document), layout_(new QVBoxLayout(this)) {
  setObjectName("fixes");
  layout_->setContentsMargins(10, 6, 10, 0);
  layout_->setSpacing(3);
  // A fix holds only for the nodes that it was tried on.
  const auto forget = [this] {
    document_.findings().fixer().abandon();
    clear();
  };
  connect(&document.workbench(), &Workbench::changesChanged, this, forget);
  connect(&document.workbench(), &Workbench::switched, this, forget);
  connect(&document, &Document::opened, this, forget);
  connect(&document.findings().fixer(), &Worker::changed, this, [this] {
    if (!document_.findings().fixer().busy() && std::exchange(fixingAll_, false)) emit stateChanged();
  });
  connect(&document.findings().fixer(), &Worker::cancelled, this, &FixList::clear);
  hide();
}

bool FixList::isAvailable() const {
  const Shown* shown = document_.shown();
  return shown != nullptr && !shown->draft && shown->open.system->fixFinder() != nullptr &&
         !document_.workbench().showsBefore();
}

void FixList::clear() {
  if (!previews_.empty()) document_.drawings().set(this, {});
  previews_.clear();
  dropFocusWithin(*this);
  // A click on one of them may be the cause.
  while (const std::unique_ptr<QLayoutItem> item{layout_->takeAt(0)}) {
    item->widget()->hide();
    item->widget()->setParent(nullptr);
    item->widget()->deleteLater();
  }
  hide();
}

void FixList::showWords(const QString& words) {
  clear();
  QLabel* label = plainLabel(words);
  label->setObjectName("fixWords");
  label->setMinimumWidth(1);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  layout_->addWidget(sectionHeading(tr("How to fix it")));
  layout_->addWidget(label);
  show();
}

void FixList::offerFor(const Cause* cause) {
  if (fixingAll_) return;
  document_.findings().fixer().abandon();
  if (cause == nullptr || !isAvailable()) return clear();
  showWords(tr("Trying fixes…"));
  document_.findings().fixer().run(
      tr("Trying fixes"), this,
      [finder = document_.workbench().fixFinder(), cause = *cause](const Progress& progress) {
        return finder->fixesFor(cause, progress);
      },
      [this](const FixChoices& choices) { showChoices(choices); });
}

void FixList::showChoices(const FixChoices& choices) {
  if (choices.fixes.empty()) return showWords(toQt(choices.otherwise));
  clear();
  QLabel* heading = sectionHeading(tr("Tested fixes: point at one to see it"));
  if (document_.shown()->open.system->nodeEditor() != nullptr)
    heading->setToolTip(tr("A route leads from one node to another. Each hull's routes are counted."));
  layout_->addWidget(heading);
  for (const Fix& fix : choices.fixes) {
    QWidget* row = makeRow(fix);
    layout_->addWidget(row);
    const auto preview = std::make_shared<const Overlay>(fix.preview);
    for (QObject* part : std::initializer_list<QObject*>{row, row->findChild<QPushButton*>()}) {
      previews_[part] = preview;
      part->installEventFilter(this);
    }
  }
  show();
}

QWidget* FixList::makeRow(const Fix& fix) {
  auto* row = new QFrame;
  row->setObjectName("fixRow");
  row->setAttribute(Qt::WA_Hover);
  QLabel* title = plainLabel(toQt(fix.title));
  title->setObjectName("fixTitle");
  QLabel* gain = plainLabel(toQt(fix.gain));
  gain->setObjectName("fixGain");
  setTextColour(*gain, toneColour(Tone::Good));
  auto* button = new QPushButton(tr("Fix"));
  button->setObjectName("fix");
  button->setAccessibleDescription(title->text());
  connect(button, &QPushButton::clicked, this, [this, fix] { apply({&fix, 1}, tr("fix"), "Fixed."); });
  auto* words = new QVBoxLayout;
  words->setSpacing(0);
  for (QLabel* label : {title, gain}) {
    label->setMinimumWidth(1);
    words->addWidget(label);
  }
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins(8, 4, 6, 4);
  layout->addLayout(words, 1);
  layout->addWidget(button);
  return row;
}

bool FixList::eventFilter(QObject* watched, QEvent* event) {
  const auto preview = previews_.find(watched);
  if (preview == previews_.end()) return false;
  // The cursor previews on a whole row, and the keyboard on its button.
  const bool isButton = watched->inherits("QPushButton");
  if (event->type() == (isButton ? QEvent::FocusIn : QEvent::Enter)) document_.drawings().set(this, {preview->second});
  if (event->type() == (isButton ? QEvent::FocusOut : QEvent::Leave)) document_.drawings().set(this, {});
  return false;
}

void FixList::fixAll() {
  std::vector<Cause> silenced;
  for (const Cause& cause : document_.findings().causes()) {
    if (document_.findings().isSilenced(cause)) silenced.push_back(cause);
  }
  showWords(tr("Trying fixes for every problem…"));
  document_.findings().fixer().run(
      tr("Fixing all"), this,
      [finder = document_.workbench().fixFinder(), silenced](const Progress& progress) {
        return finder->fixAll(std::numeric_limits<std::size_t>::max(), silenced, progress);
      },
      [this](const FixChain& chain) {
        if (chain.fixes.empty())
          return showWords(toQt(chain.summary()) + tr(" Click a problem to see what to do instead."));
        apply(chain.fixes, tr("fix all"), chain.summary());
      });
  fixingAll_ = true;
  emit stateChanged();
}

void FixList::apply(std::span<const Fix> fixes, const QString& undoText, std::string headline) {
  // The shown graph may be the stored one, which lacks the added nodes.
  const SystemId id = document_.shown()->choice.system;
  const SystemPtr graph =
      id == SystemId::Nodes ? document_.workbench().editedNodeGraph() : document_.shown()->open.system;
  std::vector<Change> changes;
  for (const Fix& fix : fixes) {
    for (const Change& change : fix.changes())
      document_.findings().notePurpose(changes.emplace_back(graph->asNewChange(change).value()), fix.problem);
  }
  if (document_.workbench().change(id, changes, undoText).empty()) return;
  document_.selection().select({});
  emit fixed(std::make_shared<const Answer>(answerForFixes(std::move(headline), fixes)));
}

}  // namespace nodescope
