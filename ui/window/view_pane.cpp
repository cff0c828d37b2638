#include "ui/window/view_pane.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"
#include "ui/window/system_bar.h"
#include "ui/window/view_keeper.h"

namespace nodescope {

ViewPane::ViewPane(Document& document)
    : document_(document),
      viewport_(new Viewport),
      second_(new Viewport(nullptr, Viewport::Modes::Flat)),
      secondModes_(new QTabBar),
      splitter_(new QSplitter),
      problem_(plainLabel()),
      banner_(makeBanner()) {
  viewport_->setObjectName("viewport");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(new SystemBar(document));
  layout->addWidget(banner_);
  layout->addWidget(splitter_, 1);
  splitter_->setChildrenCollapsible(false);
  splitter_->addWidget(viewport_);
  splitter_->addWidget(makeSecondPane());
  banner_->hide();
  if (const QString why = viewport_->whyNo3d(); !why.isEmpty()) {
    QLabel* note = quietLabel(tr("%1 The plan is shown instead.").arg(why));
    note->setObjectName("whyNo3d");
    note->setMargin(6);
    layout->insertWidget(layout->indexOf(splitter_), note);
  }

  connect(&document_, &Document::opened, banner_, &QWidget::hide);
  connect(&document_.workbench(), &Workbench::changesChanged, banner_, &QWidget::hide);
  connect(&document_.saving(), &Saving::saved, banner_, &QWidget::hide);
  connect(&document_, &Document::problemReported, this, [this](const QString& message) {
    problem_->setText(message);
    banner_->show();
  });
  connect(&document_.view(), &ViewState::modeChanged, this, &ViewPane::showModes);
  new ViewKeeper(document, *viewport_, true);
  new ViewKeeper(document, *second_, false);
  showModes();
}

QWidget* ViewPane::makeSecondPane() {
  second_->setObjectName("secondViewport");
  secondModes_->setObjectName("secondMode");
  secondModes_->setDrawBase(false);
  secondModes_->setExpanding(false);
  secondModes_->setFocusPolicy(Qt::TabFocus);
  for (const QString& title : {tr("Plan"), tr("Front"), tr("Side")}) secondModes_->addTab(title);
  connect(secondModes_, &QTabBar::currentChanged, this, [this](int tab) {
    document_.view().setSecondMode(static_cast<ViewMode>(static_cast<int>(ViewMode::Plan) + tab));
  });
  auto* pane = new QWidget;
  auto* layout = new QVBoxLayout(pane);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(secondModes_);
  layout->addWidget(second_, 1);
  pane->hide();
  return pane;
}

QFrame* ViewPane::makeBanner() {
  problem_->setObjectName("problem");
  problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  problem_->setMinimumWidth(1);
  auto* sign = new QLabel;
  sign->setPixmap(themeIcon("warning").pixmap(18));
  auto* banner = new QFrame;
  banner->setObjectName("problemBanner");
  QAction* dismiss = makeAction(banner, "dismiss", tr("Dismiss"), "close");
  connect(dismiss, &QAction::triggered, banner, &QWidget::hide);

  auto* layout = new QHBoxLayout(banner);
  layout->setContentsMargins(10, 6, 6, 6);
  layout->addWidget(sign);
  layout->addWidget(problem_, 1);
  layout->addWidget(actionButton(dismiss));
  return banner;
}

void ViewPane::showModes() {
  ViewState& view = document_.view();
  if (!viewport_->whyNo3d().isEmpty() && view.mode() == ViewMode::Perspective) view.setMode(ViewMode::Plan);
  viewport_->setMode(view.mode());
  const std::optional<ViewMode> mode = view.secondMode();
  QWidget* pane = second_->parentWidget();
  const bool appears = mode && pane->isHidden();
  pane->setVisible(mode.has_value());
  if (!mode) return;
  second_->setMode(*mode);
  secondModes_->setCurrentIndex(static_cast<int>(*mode) - static_cast<int>(ViewMode::Plan));
  if (!appears) return;
  splitter_->setSizes({width(), width()});
  if (!document_.system()) return;
  second_->resetCamera(document_.system()->extent());
  // Later, once both have their sizes.
  if (document_.drawings().leads() || document_.selection().current().item)
    QTimer::singleShot(0, &document_.framing(), &Framing::frameSelection);
}

}  // namespace nodescope
