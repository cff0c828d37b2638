#pragma once

#include <QApplication>
#include <QWidget>

namespace nodescope {

/// Call it before a widget goes out of sight. The keyboard would otherwise stay in it, or pass to a field behind
/// another tab, which then swallows Undo and the playback keys.
inline void dropFocusWithin(const QWidget& leaving) {
  if (QWidget* holder = QApplication::focusWidget(); leaving.isAncestorOf(holder)) holder->clearFocus();
}

}  // namespace nodescope
