#include "ui/panels/inspector_panel.h"

#include <QBoxLayout>
#include <utility>

#include "ui/document/document.h"
#include "ui/panels/answer_panels.h"
#include "ui/widgets/answer_view.h"

namespace nodescope {
namespace {

constexpr int kEventMilliseconds = 150;

/// The event in words, above what the system says of its subject.
std::shared_ptr<const Answer> aboutEvent(const NavigationSystem& system, EventIndex event, Answer subject) {
  const std::string told = system.tell(event);
  if (!subject.headline.empty() && !subject.headline.ends_with(told))
    subject.notes.insert(subject.notes.begin(),
                         subject.headline + InspectorPanel::tr(" (as it ends up)").toStdString());
  subject.headline = told;
  subject.tone = system.facts(event).tone;
  subject.offers.clear();
  return std::make_shared<const Answer>(std::move(subject));
}

}  // namespace

InspectorPanel::InspectorPanel(Document& document) : document_(document), view_(new AnswerView) {
  setObjectName("inspector");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(view_);
  pause_.setSingleShot(true);
  pause_.setInterval(kEventMilliseconds);
  connect(&pause_, &QTimer::timeout, this, &InspectorPanel::refresh);
  connect(&document, &Document::systemChanged, this, [this] {
    overview_ = nullptr;
    refresh();
  });
  connect(&document.selection(), &Selection::chosen, this, [this] {
    if (showsEvent_) refresh();
  });
  connect(&document.selection(), &Selection::changed, this, &InspectorPanel::refresh);
  connect(&document.selection(), &Selection::inspectedClosely, this, &InspectorPanel::followSelection);
  connect(&document.playback(), &Playback::moved, this, &InspectorPanel::followPlayback);
  connect(&document.playback(), &Playback::stateChanged, this, [this] {
    if (showsEvent_ && !document_.playback().playing()) refresh();
  });
  connectClicks(*view_, document);
  connect(view_, &AnswerView::highlightChanged, this, &InspectorPanel::passOnStep);
  refresh();
}

void InspectorPanel::followSelection() {
  if (!showsEvent_) view_->updateAnswer(document_.selection().current().answer);
}

void InspectorPanel::followPlayback() {
  closeLook_.abandon();
  if (!pause_.isActive()) pause_.start();
}

void InspectorPanel::refresh() {
  pause_.stop();
  closeLook_.abandon();
  const std::shared_ptr<const Answer>& selected = document_.selection().current().answer;
  showsEvent_ = document_.eventLeads();
  if (showsEvent_) {
    showEventAt(*document_.playback().currentEvent());
  } else if (!selected) {
    showOverview();
  } else if (view_->answer() != selected) {
    view_->showAnswer(selected);
  }
}

void InspectorPanel::showEventAt(EventIndex event) {
  const SystemPtr& system = document_.system();
  const Item subject = system->facts(event).subject;
  Answer glance = subject ? system->inspect(subject) : Answer();
  // The timeline draws the event, and plays its steps.
  glance.drawing = {};
  view_->showAnswer(aboutEvent(*system, event, std::move(glance)));
  if (!subject || document_.playback().playing()) return;
  closeLook_.run(
      tr("Inspecting"), this,
      [system, subject](const Progress& progress) { return system->inspectClosely(subject, progress); },
      [this, system, event](std::optional<Answer> answer) {
        if (answer) view_->updateAnswer(aboutEvent(*system, event, std::move(*answer)));
      });
}

void InspectorPanel::showOverview() {
  if (!document_.system()) return view_->showHint(tr("Open a map to see what its monsters know of it."));
  if (!overview_) {
    Answer answer = document_.system()->overview();
    QString hint = tr("Click anything in the view to inspect it.");
    if (!document_.system()->hullNames().empty()) {
      hint += tr(" A link shows its link bits.");
      if (const Result<Form> why = document_.system()->formOf("why"); why && why->offered)
        hint +=
            tr(" Unless you are editing nodes, Ctrl-click a second node to ask why the two are linked, or why not.");
    }
    answer.notes.push_back(hint.toStdString());
    answer.notes.push_back(
        tr("Right-drag looks around, W A S D flies, the wheel zooms, F frames the selection.").toStdString());
    overview_ = std::make_shared<const Answer>(std::move(answer));
  }
  if (view_->answer() != overview_) view_->showAnswer(overview_);
}

void InspectorPanel::passOnStep() {
  document_.selection().setStep(showsEvent_ ? kEndOfPlayback : view_->highlight().step);
  // An event's subject is not selected, so a replay of its walks has to be drawn for it.
  const bool replays = showsEvent_ && !view_->isAtRest();
  if (std::exchange(drawsReplay_, replays) || replays)
    document_.drawings().set(this, replays ? view_->highlight() : Highlight());
}

}  // namespace nodescope
