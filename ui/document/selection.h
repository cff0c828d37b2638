#pragma once

#include <QObject>

#include "core/model/navigation_system.h"
#include "render/view/viewport.h"
#include "ui/document/worker.h"
#include "ui/widgets/highlight.h"

namespace nodescope {

/// An item with what its system says of it.
struct Inspected {
  Item item;
  std::shared_ptr<const Answer> answer;  ///< Null if there is no item.
};

/// The set of selected items, and what the cursor points at. It holds keys, so it outlasts changes and reloads.
class Selection : public QObject {
  Q_OBJECT

 public:
  /// Finds the keys in another state of the system. It sends no signal: the document announces that state.
  void follow(SystemPtr system, bool draft);
  /// Likewise, for another system altogether.
  void reset(SystemPtr system);

  /// In the order in which they were selected.
  const std::vector<Inspected>& all() const { return selected_; }
  /// The last of them, which the Inspector shows; no item if there is none.
  const Inspected& current() const { return selected_.empty() ? nothing_ : selected_.back(); }
  bool contains(Item item) const;
  Highlight highlight() const;

  /// No item selects nothing.
  void select(Item item);
  void selectAll(std::span<const Item> items);
  void toggle(Item item);
  /// An item that the system does not have yet is selected once it does.
  void selectKeys(std::vector<ItemKey> keys);
  /// For a current item whose drawing has steps.
  void setStep(PlaybackPosition step);

  /// Works out what is too slow for a hover, for the current item.
  Worker& inspector() { return inspector_; }

  const Inspected& hover() const { return hover_; }
  void hoverOver(const Pick& pick);
  void clearHover();
  /// A click in the view: it selects, and a form may take it as a value. With Shift it adds or takes out, and with
  /// Ctrl a second node makes a pair.
  void click(const Pick& pick, Qt::KeyboardModifiers modifiers = {});

 signals:
  void changed();
  /// The user has selected something, even if it was selected already.
  void chosen();
  /// The current item has a fuller answer. `stepChanged` follows, for its drawing.
  void inspectedClosely();
  void stepChanged();
  void hoverChanged();
  void pointedAt(const nodescope::Pick& pick);
  void picked(const nodescope::Pick& pick);
  void pairChosen(nodescope::Item first, nodescope::Item second);

 private:
  Inspected inspect(Item item) const;
  void findKeys();
  void set(std::vector<Inspected> selected);
  void drawAll();
  void inspectCurrentClosely();

  SystemPtr system_;
  bool draft_ = false;
  std::vector<ItemKey> keys_;
  std::vector<Inspected> selected_;
  std::shared_ptr<const Overlay> together_;  ///< Null unless there are several.
  PlaybackPosition step_ = kEndOfPlayback;
  Inspected hover_;
  Inspected nothing_;
  Worker inspector_;
};

}  // namespace nodescope
