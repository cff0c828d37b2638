#pragma once

#include <QTimer>
#include <QWidget>

#include "core/model/navigation_system.h"
#include "ui/document/worker.h"

namespace nodescope {

class AnswerView;
class Document;

/// The selection's properties or the current event's, whichever changed last. With neither, an overview of the map.
class InspectorPanel : public QWidget {
  Q_OBJECT

 public:
  explicit InspectorPanel(Document& document);

 private:
  void followSelection();
  void followPlayback();
  void refresh();
  void showEventAt(EventIndex event);
  void showOverview();
  void passOnStep();

  Document& document_;
  AnswerView* view_;
  bool showsEvent_ = false;
  bool drawsReplay_ = false;
  std::shared_ptr<const Answer> overview_;  ///< Made when it is first shown.
  QTimer pause_;                            ///< Playing would otherwise remake the panel for every frame.
  Worker closeLook_;                        ///< At the event's subject, once playback has paused.
};

}  // namespace nodescope
