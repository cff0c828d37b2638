#include "ui/panels/problems_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

#include <map>
#include "core/base/io/text.h"
#include "core/workspace/project.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/cause_answers.h"
#include "ui/panels/fix_list.h"
#include "ui/widgets/answer_view.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr int kRowPadding = 8;
constexpr int kIndentation = 14;
constexpr float kRoomForFixes = 64;
constexpr int kListStretch = 1;
/// Of one code and severity. The rest are folded, to keep the list short.
constexpr std::array<int, 3> kMostUnfolded{20, 4, 1};

QIcon iconOf(Severity severity) {
  if (severity == Severity::Error) return swatch(colours::kBad, MarkerShape::Cross);
  if (severity == Severity::Warning) return swatch(colours::kWarning, MarkerShape::Triangle);
  return swatch(colours::kInfo, MarkerShape::Ring);
}

}  // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : AnswerPanel(document), words_(new QLineEdit), tree_(new QTreeView), fixes_(new FixList(document)) {
  setObjectName("problems");
  auto* model = new QStandardItemModel(this);
  root_ = model->invisibleRootItem();
  tree_->setObjectName("findings");
  tree_->setModel(model);
  tree_->setHeaderHidden(true);
  tree_->setWordWrap(true);
  tree_->setUniformRowHeights(true);
  tree_->setAlternatingRowColors(true);
  tree_->setIndentation(kIndentation);
  tree_->setFrameShape(QFrame::NoFrame);
  tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  addAboveAnswer(makeFilters());
  addAboveAnswer(tree_, kListStretch);
  addAboveAnswer(fixes_);

  connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
  connect(tree_, &QTreeView::activated, this, &ProblemsPanel::choose);
  connect(fixes_, &FixList::stateChanged, this, &ProblemsPanel::showCounts);
  connect(&document.workbench(), &Workbench::changesChanged, this, &ProblemsPanel::forgetLastFix);
  connect(&document.workbench(), &Workbench::switched, this, &ProblemsPanel::forgetLastFix);
  connect(&document.opener(), &Opener::loaded, this, &ProblemsPanel::forgetLastFix);
  connect(fixes_, &FixList::fixed, this, [this](const std::shared_ptr<const Answer>& deed) {
    lastFix_ = deed;
    tree_->setFocus();
  });
  connect(&document.findings(), &Findings::changed, this, &ProblemsPanel::listCauses);
  connect(&document.findings(), &Findings::silencedChanged, this, &ProblemsPanel::listCauses);
  listCauses();
}

QWidget* ProblemsPanel::makeFilters() {
  auto* switches = new QHBoxLayout;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    auto* box = new QCheckBox;
    box->setObjectName("show-" + toQt(nameOf(severity)));
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this, &ProblemsPanel::listCauses);
    switches->addWidget(box);
    severities_[static_cast<std::size_t>(severity)] = box;
  }
  words_->setObjectName("findingFilter");
  words_->setPlaceholderText(tr("Filter by words or code"));
  words_->setClearButtonEnabled(true);
  connect(words_, &QLineEdit::textChanged, this, &ProblemsPanel::listCauses);

  showSilenced_ = new QCheckBox(tr("Silenced"));
  showSilenced_->setObjectName("showSilenced");
  connect(showSilenced_, &QCheckBox::toggled, this, &ProblemsPanel::listCauses);
  silence_ = new QPushButton;
  silence_->setObjectName("silence");
  connect(silence_, &QPushButton::clicked, this, &ProblemsPanel::toggleSilence);
  fixAll_ = new QPushButton(tr("Fix all"));
  fixAll_->setObjectName("fixAll");
  fixAll_->setToolTip(
      tr("Makes every tested fix that loses no route and brings no warning. One undo takes them all back."));
  connect(fixAll_, &QPushButton::clicked, fixes_, &FixList::fixAll);
  switches->addWidget(fixAll_);
  auto* row = new QHBoxLayout;
  row->addWidget(words_, 1);
  row->addWidget(showSilenced_);
  row->addWidget(silence_);

  auto* filters = new QWidget;
  auto* layout = new QVBoxLayout(filters);
  layout->setContentsMargins(10, 8, 10, 8);
  layout->addLayout(switches);
  layout->addLayout(row);
  return filters;
}

void ProblemsPanel::showCounts() {
  const Findings& findings = document().findings();
  std::array<std::size_t, 3> counts{};
  for (const Cause& cause : findings.causes())
    counts[static_cast<std::size_t>(cause.severity)] += findings.isSilenced(cause) ? 0 : 1;
  for (std::size_t index = 0; index < severities_.size(); ++index)
    severities_[index]->setText(toQt(counted(counts[index], nameOf(static_cast<Severity>(index)))));
  showSilenced_->setVisible(!findings.silenced().isEmpty());
  fixAll_->setEnabled(fixes_->isAvailable() && !fixes_->isFixingAll() && counts != decltype(counts){});
  setWindowTitle(counts[0] + counts[1] > 0 ? tr("Problems (%1)").arg(counts[0] + counts[1]) : tr("Problems"));
}

void ProblemsPanel::toggleSilence() {
  if (chosen_ == nullptr) return;
  Findings& findings = document().findings();
  QStringList keys;
  for (const Finding& effect : chosen_->effects) keys << toQt(findingKey(effect));
  QStringList silenced = findings.silenced();
  silenced.removeIf([&](const QString& key) { return keys.contains(key); });
  findings.setSilenced(findings.isSilenced(*chosen_) ? silenced : silenced + keys);
}

void ProblemsPanel::listCauses() {
  tree_->selectionModel()->clear();
  root_->removeRows(0, root_->rowCount());
  listed_.clear();
  struct Kind {
    int count = 0;
    QStandardItem* fold = nullptr;
  };
  std::map<std::pair<Severity, std::string_view>, Kind> kinds;
  for (const Cause& cause : document().findings().causes()) {
    if (!passes(cause)) continue;
    Kind& kind = kinds[{cause.severity, cause.root().code}];
    const int folded = ++kind.count - kMostUnfolded[static_cast<std::size_t>(cause.severity)];
    if (folded == 1) kind.fold = addRow(*root_, {}, cause.severity, {});
    if (folded >= 1) kind.fold->setText(tr("%L1 more of the kind “%2”").arg(folded).arg(toQt(cause.root().code)));
    addCause(folded >= 1 ? *kind.fold : *root_, cause);
  }
  showCounts();
  choose({});
}

QStandardItem* ProblemsPanel::addRow(QStandardItem& parent, const QString& text, Severity severity, Listed listed) {
  auto row = std::make_unique<QStandardItem>(iconOf(severity), text);
  if (!text.isEmpty()) row->setToolTip(plainToolTip(text));
  row->setSizeHint({0, 2 * fontMetrics().lineSpacing() + kRowPadding});
  row->setData(static_cast<qulonglong>(listed_.size()));
  listed_.push_back(listed);
  parent.appendRow(row.release());
  return parent.child(parent.rowCount() - 1);
}

void ProblemsPanel::addCause(QStandardItem& parent, const Cause& cause) {
  const QString silenced = document().findings().isSilenced(cause) ? tr("Silenced: ") : QString();
  QStandardItem* row = addRow(parent, silenced + toQt(cause.blame.title), cause.severity, {&cause});
  if (cause.effects.size() == 1) return;
  for (const Finding& effect : cause.effects) addRow(*row, toQt(effect.message), effect.severity, {&cause, &effect});
}

bool ProblemsPanel::passes(const Cause& cause) const {
  if (document().findings().isSilenced(cause) && !showSilenced_->isChecked()) return false;
  if (!severities_[static_cast<std::size_t>(cause.severity)]->isChecked()) return false;
  QString text = toQt(cause.blame.title);
  for (const Finding& effect : cause.effects) text += toQt(' ' + effect.code + ' ' + effect.message);
  return std::ranges::all_of(words_->text().split(' ', Qt::SkipEmptyParts),
                             [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ProblemsPanel::choose(const QModelIndex& row) {
  const auto [cause, effect] = row.isValid() ? listed_[row.data(Qt::UserRole + 1).toULongLong()] : Listed();
  if (std::exchange(chosen_, cause) != cause) fixes_->offerFor(cause);
  silence_->setEnabled(cause != nullptr);
  silence_->setText(cause != nullptr && document().findings().isSilenced(*cause) ? tr("Unsilence") : tr("Silence"));
  if (cause == nullptr) {
    if (row.isValid()) tree_->expand(row);
    return showHint();
  }
  lastFix_ = nullptr;
  Location location{effect != nullptr ? effect->item : cause->blame.culprit,
                    (effect != nullptr ? *effect : cause->root()).bounds};
  if (effect == nullptr && !cause->blame.key.empty() && !location.bounds.empty()) {
    location.bounds.add(cause->blame.position);
    location.bounds = location.bounds.grown(kRoomForFixes);
  }
  document().framing().goTo(location);
  view().showAnswer(std::make_shared<const Answer>(effect != nullptr ? answerForFinding(*effect)
                                                                     : answerForCause(*cause, !fixes_->isAvailable())));
}

void ProblemsPanel::forgetLastFix() {
  if (std::exchange(lastFix_, nullptr)) showHint();
}

void ProblemsPanel::showHint() {
  if (lastFix_) {
    view().showAnswer(lastFix_);
  } else if (!document().findings().all()) {
    view().showHint(document().system() ? tr("Checking the map…") : tr("Open a map to have it checked."));
  } else if (document().findings().all()->empty()) {
    view().showHint(tr("No problems were found."));
  } else {
    view().showHint(listed_.empty()
                        ? tr("The filter hides every problem.")
                        : tr("The worst come first. Click a problem to go there, and to see how to fix it."));
  }
}

}  // namespace nodescope
