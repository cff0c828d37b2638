#pragma once

#include <QWidget>

#include "core/workspace/steam.h"

class QListWidget;

namespace nodescope {

class Document;
class Settings;

/// What there is to open: the samples, recent files, and the mods of an installed Half-Life.
class StartPage : public QWidget {
  Q_OBJECT

 public:
  /// The actions become buttons.
  StartPage(Document& document, const Settings& settings, const QList<QAction*>& actions);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void addHeading(const QString& text);
  void addHint(const QString& text);
  void addEntry(const QString& title, const QString& path, const QString& tip);

  const Settings& settings_;
  QListWidget* list_;
};

}  // namespace nodescope
