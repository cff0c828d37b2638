#include "ui/panels/tools_panel.h"

#include <QLineEdit>
#include <QPushButton>

#include <algorithm>
#include <utility>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/question_form.h"

namespace nodescope {

ToolsPanel::ToolsPanel(Document& document) : FormPanel(document, "tool"), apply_(new QPushButton(tr("Apply"))) {
  setObjectName("tools");
  apply_->setObjectName("applyTool");
  addUnderForm(apply_);
  connect(apply_, &QPushButton::clicked, this, &ToolsPanel::apply);
  connect(&document, &Document::systemChanged, this, &ToolsPanel::listTools);
  connect(&document, &Document::changeProposed, this, &ToolsPanel::showProposal);
  listTools();
}

void ToolsPanel::listTools() {
  const SystemPtr system = document().shown() != nullptr ? document().shown()->open.system : nullptr;
  const bool hadProposal = showsProposal();
  proposal_.reset();
  setForms(system ? offeredForms(system->tools()) : std::vector<Form>(),
           system ? tr("There are no tools for this.") : tr("Open a map first."));
  apply_->setVisible(form() != nullptr);
  // The proposal's values would otherwise pass to the next use of a tool.
  if (hadProposal && form() != nullptr) showTool(form()->definition().id, {});
  if (std::exchange(proposalSent_, false) && hadProposal) emit proposalApplied();
}

void ToolsPanel::showProposal(const Change& change) {
  std::vector<Tool> tools = document().shown()->open.system->tools();
  const auto tool = std::ranges::find(tools, change.tool, [](const Tool& each) { return each.form.id; });
  if (tool == tools.end()) return;
  tool->form.offered = true;
  setForms(offeredForms(tools), {});
  apply_->show();
  showTool(change.tool, change.arguments);
  emit wantsFront();
  // One that still waits for a click is used as any tool is.
  proposal_.reset();
  if (!form()->complete()) return;
  form()->startTyping();
  proposal_ = change;
  proposalSent_ = false;
  for (const Parameter& parameter : form()->definition().parameters) proposal_->arguments.erase(parameter.id);
}

void ToolsPanel::showTool(std::string_view id, const Arguments& values) {
  showForm(static_cast<std::size_t>(std::ranges::find(forms(), id, &Form::id) - forms().begin()), values);
}

bool ToolsPanel::showsProposal() const {
  return proposal_ && form() != nullptr && form()->definition().id == proposal_->tool;
}

void ToolsPanel::formChanged() {
  apply_->setEnabled(form()->complete());
  for (const QLineEdit* edit : form()->findChildren<QLineEdit*>())
    connect(edit, &QLineEdit::returnPressed, apply_, &QPushButton::click, Qt::UniqueConnection);
  showUnfinished(tr("That applies the tool."));
}

void ToolsPanel::formClicked() {
  // The ground or the object that was clicked would be in focus, and dim what the tool makes.
  const ItemKind clicked = document().selection().current().item.kind;
  if ((clicked == ItemKind::Area || clicked == ItemKind::Object) && !showsProposal()) document().selection().select({});
  if (form()->complete() && !showsProposal()) apply();
}

void ToolsPanel::leftFront() {
  // A proposal that was walked away from would later surprise with its hidden arguments.
  proposalSent_ = false;
  if (proposal_) listTools();
}

void ToolsPanel::apply() {
  const Form tool = form()->definition();
  Arguments arguments = form()->arguments(document().playback().position());
  if (tool.showsState)
    std::erase_if(arguments, [&](const auto& each) { return each.second == tool.parameter(each.first)->initial; });
  proposalSent_ = showsProposal();
  if (proposalSent_) {
    // The form stays filled in, so that a value that is refused can be put right.
    arguments.insert(proposal_->arguments.begin(), proposal_->arguments.end());
  } else {
    form()->clearPlaces();
  }
  document().workbench().change({tool.id, arguments}, toQt(lowerCase(tool.title)));
}

}  // namespace nodescope
