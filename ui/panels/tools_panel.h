#pragma once

#include "core/model/change.h"
#include "ui/panels/form_panel.h"

class QPushButton;

namespace nodescope {

/// The system's tools. One is used as soon as a click completes its form, or by its button. A form that an
/// answer has filled in waits for the button.
class ToolsPanel : public FormPanel {
  Q_OBJECT

 public:
  explicit ToolsPanel(Document& document);

 signals:
  /// An answer has opened one of its forms.
  void wantsFront();
  /// What was opened in that way has been applied.
  void proposalApplied();

 private:
  void listTools();
  void showProposal(const Change& change);
  void showTool(std::string_view id, const Arguments& values);
  bool showsProposal() const;
  void formChanged() override;
  void formClicked() override;
  void leftFront() override;
  void apply();

  QPushButton* apply_;
  std::optional<Change> proposal_;  ///< With only the arguments that its form has no field for.
  bool proposalSent_ = false;
};

}  // namespace nodescope
