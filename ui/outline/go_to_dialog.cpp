#include "ui/outline/go_to_dialog.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <algorithm>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostMatches = 200;

}  // namespace

GoToDialog::GoToDialog(Document& document, QWidget& window)
    : QDialog(&window), document_(document), place_(new QLineEdit), list_(new QTreeWidget), complaint_(plainLabel()) {
  setObjectName("goToDialog");
  setWindowTitle(tr("Go to"));
  setAttribute(Qt::WA_DeleteOnClose);
  place_->installEventFilter(this);
  list_->setObjectName("matches");
  list_->setHeaderLabels({tr("Class"), tr("Name"), tr("Number"), tr("Place")});
  list_->setRootIsDecorated(false);
  list_->setFocusPolicy(Qt::NoFocus);
  list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  complaint_->setObjectName("complaint");
  setTextColour(*complaint_, toneColour(Tone::Warning));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(
      quietLabel(tr("Type a class, a name or a number, or paste coordinates.\n"
                    "12 is a node of the graph, nrp:12 one of the report, and ent:40 an entity.")));
  for (QWidget* widget : std::initializer_list<QWidget*>{place_, list_, complaint_, buttons}) layout->addWidget(widget);
  resize(560, 380);

  connect(place_, &QLineEdit::textChanged, this, &GoToDialog::listMatches);
  connect(list_, &QTreeWidget::itemDoubleClicked, this, &GoToDialog::go);
  connect(buttons, &QDialogButtonBox::accepted, this, &GoToDialog::go);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  // A compile may end while the dialog is open, and number the items anew.
  connect(&document, &Document::systemChanged, this, &GoToDialog::readOutline);
  readOutline();
}

bool GoToDialog::eventFilter(QObject* watched, QEvent* event) {
  const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
  if (watched == place_ && (key == Qt::Key_Up || key == Qt::Key_Down)) return QCoreApplication::sendEvent(list_, event);
  return QDialog::eventFilter(watched, event);
}

void GoToDialog::readOutline() {
  outline_ = outlineOf(*document_.system(), document_.workspace()->level().get());
  listMatches();
}

void GoToDialog::listMatches() {
  const NavigationSystem& system = *document_.system();
  const std::string text = place_->text().trimmed().toStdString();
  complaint_->clear();
  list_->clear();
  matches_ = text.empty() || parsePoint(text) ? std::vector<OutlineEntry>() : searchOutline(outline_, text);
  matches_.resize(std::min(matches_.size(), kMostMatches));
  for (const OutlineEntry& entry : matches_) {
    new QTreeWidgetItem(list_, {toQt(entry.className), toQt(entry.name), toQt(entry.reference),
                                toQt(formatPoint(glm::round(system.boundsOf(entry.item).centre())))});
  }
  // The marked row is where Enter goes. A number that names nothing gets its error, and no guess.
  const Result<Location> named = system.locate(text);
  if (named) {
    const auto row = std::ranges::find(matches_, system.reference(named->item), &OutlineEntry::reference);
    if (named->item) list_->setCurrentItem(list_->topLevelItem(static_cast<int>(row - matches_.begin())));
  } else if (!parseInteger(text)) {
    list_->setCurrentItem(list_->topLevelItem(0));
  }
}

void GoToDialog::go() {
  Result<Location> found = document_.system()->locate(place_->text().toStdString());
  if (const int row = list_->indexOfTopLevelItem(list_->currentItem()); row >= 0) {
    const Item item = matches_[static_cast<std::size_t>(row)].item;
    found = Location{item, document_.system()->boundsOf(item)};
  }
  if (!found) return complaint_->setText(toQt(found.error().message()));
  emit chosen(*found);
  accept();
}

}  // namespace nodescope
