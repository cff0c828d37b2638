#include "ui/panels/answer_panels.h"

#include <QBoxLayout>

#include "ui/document/document.h"
#include "ui/widgets/answer_view.h"

namespace nodescope {

InspectorPanel::InspectorPanel(Document& document) : document_(document), view_(new AnswerView) {
  setObjectName("inspector");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(view_);

  connect(&document, &Document::systemChanged, this, &InspectorPanel::refresh);
  connect(&document, &Document::selectionChanged, this, &InspectorPanel::refresh);
  connect(view_, &AnswerView::itemChosen, &document, &Document::selectAndFrame);
  connect(view_, &AnswerView::highlightChanged, this, [this] { document_.setSelectionStep(view_->highlight().step); });
  refresh();
}

void InspectorPanel::refresh() {
  if (document_.selection().answer) {
    view_->showAnswer(document_.selection().answer);
  } else {
    view_->showHint(
        tr("Click a node, a link or a door in the view to see what the game knows of it.\n\n"
           "Ctrl-click a second node to ask why the two are linked, or why not.\n\n"
           "Right-drag looks around, W A S D flies,\nthe wheel zooms, F frames the selection."));
  }
}

AnswerPanel::AnswerPanel(Document& document)
    : document_(document), view_(new AnswerView), layout_(new QVBoxLayout(this)) {
  layout_->setContentsMargins({});
  layout_->setSpacing(0);
  layout_->addWidget(view_, 1);
  connect(view_, &AnswerView::itemChosen, &document, &Document::selectAndFrame);
  connect(view_, &AnswerView::highlightChanged, this, &AnswerPanel::publishDrawing);
}

void AnswerPanel::addAboveAnswer(QWidget* widget, int stretch) {
  layout_->insertWidget(layout_->indexOf(view_), widget, stretch);
}

void AnswerPanel::setInFront(bool inFront) {
  inFront_ = inFront;
  publishDrawing();
}

void AnswerPanel::publishDrawing() {
  document_.setAnswerHighlight(this, inFront_ ? view_->highlight() : Highlight());
}

LimitsPanel::LimitsPanel(Document& document) : AnswerPanel(document) {
  setObjectName("limits");
  connect(&document, &Document::systemChanged, this, &LimitsPanel::refresh);
  refresh();
}

void LimitsPanel::refresh() {
  if (!document().system()) {
    view().showHint(tr("Open a map to see whether any node stops its build."));
    return;
  }
  view().showAnswer(std::make_shared<const Answer>(document().system()->limits()));
}

bool LimitsPanel::buildFailed() const {
  return view().answer() && view().answer()->tone == Tone::Bad;
}

}  // namespace nodescope
