#include "ui/panels/start_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QListWidget>
#include <QPushButton>

#include "core/workspace/samples.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr int kPathRole = Qt::UserRole;
constexpr int kRowHeight = 24;
constexpr int kHeadingHeight = 34;

}  // namespace

StartPage::StartPage(Document& document, const Settings& settings, const QList<QAction*>& actions)
    : settings_(settings), list_(new QListWidget) {
  setObjectName("start");
  QLabel* title = plainLabel(tr("Why won't that monster move?"));
  QFont large = title->font();
  large.setPointSizeF(large.pointSizeF() * 1.4);
  large.setBold(true);
  title->setFont(large);

  auto* buttons = new QHBoxLayout;
  for (QAction* action : actions) {
    auto* button = new QPushButton(action->iconText());
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons->addWidget(button);
  }
  list_->setObjectName("startList");
  list_->setAccessibleName(tr("Things to open"));
  list_->setFrameShape(QFrame::NoFrame);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setStyleSheet("QListWidget { background: transparent; }");
  list_->setWordWrap(true);
  const auto open = [&document](const QListWidgetItem* item) {
    if (const QString path = item->data(kPathRole).toString(); !path.isEmpty()) document.opener().open(path);
  };
  connect(list_, &QListWidget::itemClicked, this, open);
  connect(list_, &QListWidget::itemActivated, this, open);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(12, 14, 12, 6);
  layout->setSpacing(8);
  layout->addWidget(title);
  layout->addWidget(quietLabel(
      tr("Open a map, or drop one on this window. Problems lists what is wrong with it, and Routing says why.")));
  layout->addLayout(buttons);
  layout->addWidget(list_, 1);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
  list_->clear();
  addHeading(tr("Samples"));
  for (const Sample& sample : samples()) addEntry(toQt(sample.title), toQt(sample.path()), toQt(sample.name));

  addHeading(tr("Recent"));
  const QStringList recent = settings_.recentFiles();
  for (const QString& path : recent) addEntry(QFileInfo(path).fileName(), path, QDir::toNativeSeparators(path));
  if (recent.isEmpty()) addHint(tr("The files that you open are listed here."));

  addHeading(tr("Half-Life and its mods"));
  const std::vector<InstalledMod> mods = findInstalledMods(usualSteamFolders());
  for (const InstalledMod& mod : mods) {
    const QString path = toQt(pathToUtf8(mod.folder));
    addEntry(toQt(mod.title), path, QDir::toNativeSeparators(path));
  }
  if (mods.empty()) addHint(tr("None was found in the usual Steam folders. Any mod folder can be opened above."));
}

void StartPage::addHeading(const QString& text) {
  addHint(text);
  QListWidgetItem& item = *list_->item(list_->count() - 1);
  QFont bold = font();
  bold.setBold(true);
  item.setFont(bold);
  item.setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
  item.setSizeHint({1, kHeadingHeight});
}

void StartPage::addHint(const QString& text) {
  auto* item = new QListWidgetItem(text, list_);
  item->setFlags(Qt::NoItemFlags);
  item->setForeground(theme::kQuietText);
}

void StartPage::addEntry(const QString& title, const QString& path, const QString& tip) {
  auto* item = new QListWidgetItem(title, list_);
  item->setData(kPathRole, path);
  item->setToolTip(plainToolTip(tip));
  item->setForeground(theme::kAccent);
  item->setSizeHint({1, kRowHeight});
}

}  // namespace nodescope
