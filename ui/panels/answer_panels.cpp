#include "ui/panels/answer_panels.h"

#include <QBoxLayout>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/answer_view.h"

namespace nodescope {
namespace {

constexpr int kMomentMilliseconds = 60;

}  // namespace

void connectClicks(const AnswerView& view, Document& document) {
  QObject::connect(&view, &AnswerView::itemChosen, &document.framing(), &Framing::selectAndFrame);
  QObject::connect(&view, &AnswerView::placeChosen, &document.framing(), &Framing::frameRequested);
  QObject::connect(&view, &AnswerView::followUpChosen, &document, &Document::followUpChosen);
  QObject::connect(&view, &AnswerView::offerTaken, &document, [&document](const Offer& offer) {
    if (offer.opensForm) return emit document.changeProposed(offer.change);
    std::vector<Change> changes{offer.change};
    changes.insert(changes.end(), offer.further.begin(), offer.further.end());
    const QString title = toQt(offer.title).toLower();
    // Another question takes the offer's answer away.
    if (const std::optional<FollowUp> next = offer.next) emit document.followUpChosen(*next);
    document.workbench().change(document.shown()->choice.system, changes, title);
  });
}

AnswerPanel::AnswerPanel(Document& document)
    : document_(document), view_(new AnswerView), layout_(new QVBoxLayout(this)) {
  layout_->setContentsMargins({});
  layout_->setSpacing(0);
  layout_->addWidget(view_, 1);
  connectClicks(*view_, document);
  connect(view_, &AnswerView::highlightChanged, this, &AnswerPanel::publishDrawing);
}

void AnswerPanel::addAboveAnswer(QWidget* widget, int stretch) {
  layout_->insertWidget(layout_->indexOf(view_), widget, stretch);
}

void AnswerPanel::setInFront(bool inFront) {
  const bool arrives = inFront && !inFront_;
  const bool leaves = !inFront && inFront_;
  inFront_ = inFront;
  if (arrives) cameToFront();
  if (leaves) leftFront();
  publishDrawing();
}

void AnswerPanel::publishDrawing() {
  document_.drawings().set(this, inFront_ ? view_->highlight() : Highlight(), &view_->steps());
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

bool LimitsPanel::hasSomethingToOffer() const {
  return view().answer() && !view().answer()->headline.empty();
}

MomentPanel::MomentPanel(Document& document) : AnswerPanel(document) {
  setObjectName("moment");
  pause_.setSingleShot(true);
  pause_.setInterval(kMomentMilliseconds);
  connect(&pause_, &QTimer::timeout, this, &MomentPanel::refresh);
  connect(&document, &Document::systemChanged, this, &MomentPanel::refresh);
  connect(&document.playback(), &Playback::moved, this, [this] {
    if (hasMoments() && !pause_.isActive()) pause_.start();
  });
  refresh();
}

bool MomentPanel::hasMoments() const {
  return view().answer() != nullptr;
}

void MomentPanel::refresh() {
  const SystemPtr& system = document().system();
  if (auto now = system ? system->moment(document().playback().position()) : std::nullopt) {
    view().updateAnswer(std::make_shared<const Answer>(std::move(*now)));
  } else {
    view().showHint(tr("This follows the timeline, for systems that run in game time."));
  }
}

}  // namespace nodescope
