#pragma once

#include <QKeySequence>
#include <QList>
#include <QObject>

class QAction;

namespace nodescope {

class Document;
enum class StepSize : std::uint8_t;
enum class StepDirection : std::uint8_t;
struct ViewStyle;

/// An action whose tooltip names its shortcut. The icon may be empty.
QAction* makeAction(QObject* owner, const char* name, const QString& text, const QString& icon = {},
                    const QKeySequence& shortcut = {});

/// The actions on the document that menus, toolbar and panels share. They keep themselves checked and enabled.
class Commands : public QObject {
  Q_OBJECT

 public:
  Commands(Document& document, QObject* parent);

  QAction* play = nullptr;
  QList<QAction*> transport;  ///< From "to the start" to "to the end", with `play` in the middle.
  QAction* slower = nullptr;
  QAction* faster = nullptr;
  QAction* follow = nullptr;

  QAction* view3d = nullptr;
  QAction* viewPlan = nullptr;
  QAction* viewFront = nullptr;
  QAction* viewSide = nullptr;
  QAction* twoViews = nullptr;
  QAction* frameSelection = nullptr;
  QAction* frameAll = nullptr;
  QAction* selectNothing = nullptr;
  QAction* isolate = nullptr;
  QAction* hide = nullptr;
  QAction* showAll = nullptr;
  QAction* colourBlind = nullptr;
  QList<QAction*> levelSwitches;
  QList<QAction*> surfaceModes;  ///< In the order of SurfaceMode.

 private:
  /// With the walk that has the timeline, or else with the build's playback.
  template <class Action>
  void withPlayer(const Action& action);
  void step(StepSize size, StepDirection direction);
  void addPlayback();
  void addView();
  void addHiding();
  void addStyle();
  template <class Value>
  QAction* styleSwitch(QAction* action, Value ViewStyle::*member, Value off, Value on);
  void showPlayback();

  Document& document_;
};

}  // namespace nodescope
