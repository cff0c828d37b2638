#pragma once

#include "ui/document/answer_drawings.h"
#include "ui/document/findings.h"
#include "ui/document/framing.h"
#include "ui/document/opener.h"
#include "ui/document/playback.h"
#include "ui/document/saving.h"
#include "ui/document/selection.h"
#include "ui/document/view_state.h"
#include "ui/document/workbench.h"

namespace nodescope {

/// The parts of what is open, kept in step. Panels change them and follow them; they never talk to each other.
class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(OpenOptions options = {});
  ~Document() override;

  Opener& opener() { return opener_; }
  Workbench& workbench() { return workbench_; }
  Selection& selection() { return selection_; }
  AnswerDrawings& drawings() { return drawings_; }
  ViewState& view() { return view_; }
  Framing& framing() { return framing_; }
  Playback& playback() { return playback_; }
  Findings& findings() { return findings_; }
  Saving& saving() { return saving_; }
  /// For questions to the system.
  Worker& asker() { return asker_; }
  /// Tells every worker to stop, so that they all end at once.
  void stopWork();

  const Origin& origin() const { return origin_; }
  /// These are null until something has been opened.
  const Shown* shown() const { return workbench_.shown(); }
  const Workspace* workspace() const { return shown() != nullptr ? &shown()->workspace : nullptr; }
  /// As it is drawn.
  const SystemPtr& system() const { return system_; }
  OverlayFilter filter() const;
  std::vector<Item> selectedItems() const;
  /// Whether playback stands at an event, and has moved since the user last selected something.
  bool eventLeads() const { return playback_.currentEvent() && (movedLast_ || selection_.all().empty()); }
  /// Warnings about the file and the shown system.
  std::vector<std::string> notes() const;
  /// While `systemChanged` announces a revision: what a reference to a place has become. At other times, nothing.
  std::optional<std::string> carried(const std::string& reference) const;

  void reportProblem(const QString& message) { emit problemReported(message); }
  /// A short word for the status bar.
  void tell(const QString& message) { emit told(message); }

 signals:
  /// Sent after `systemChanged`.
  void opened();
  /// Everything may have changed, and no other signal says so.
  void systemChanged();
  void problemReported(const QString& message);
  /// For the panel that has this question.
  void followUpChosen(const nodescope::FollowUp& followUp);
  /// For the Tools panel, which lets the user edit the change before it is made.
  void changeProposed(const nodescope::Change& change);
  /// All node edits have been written into this source of the open map.
  void appliedToSource(const QString& path);
  void told(const QString& message);

 private:
  void takeFile(const Shown& shown, const Origin& origin);
  void followSave(const std::filesystem::path& path, const QString& message);
  void watchStoredFiles();
  void showAnotherSystem();
  void showRevision();
  void reportSkipped();

  Origin origin_;
  SystemPtr system_;
  SystemPtr systemBefore_;  ///< Only while a revision is announced.
  std::size_t skippedCount_ = 0;
  bool movedLast_ = false;
  QString ownSave_;  ///< Said in place of the news of the reload that it causes.

  Opener opener_;
  Workbench workbench_;
  Selection selection_;
  AnswerDrawings drawings_;
  ViewState view_;
  Framing framing_{*this};
  Playback playback_;
  Findings findings_;
  Saving saving_;
  Worker asker_;
};

}  // namespace nodescope
