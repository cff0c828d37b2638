#include "ui/panels/problems_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

#include "core/base/io/text.h"
#include "core/workspace/project.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/answer_view.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr int kRowPadding = 8;
constexpr int kIndentation = 14;
constexpr int kListStretch = 2;

QIcon iconOf(Severity severity) {
  if (severity == Severity::Error) return swatch(colours::kBad, MarkerShape::Cross);
  if (severity == Severity::Warning) return swatch(colours::kWarning, MarkerShape::Triangle);
  return swatch(colours::kInfo, MarkerShape::Ring);
}

Answer answerFor(const Finding& finding) {
  constexpr std::array kTones{Tone::Bad, Tone::Warning, Tone::Plain};
  Answer answer{finding.message, kTones[static_cast<std::size_t>(finding.severity)]};
  Table details;
  if (!finding.effect.empty()) details.rows.push_back({{"Effect", finding.effect}});
  if (!finding.advice.empty()) details.rows.push_back({{"Try", finding.advice}});
  if (!finding.bounds.empty()) details.rows.push_back({{"Where", formatPoint(finding.position)}});
  details.rows.push_back({{"Code", finding.code}});
  answer.tables.push_back(std::move(details));
  answer.drawing.overlay = finding.overlay;
  if (finding.followUp) answer.followUps = {*finding.followUp};
  return answer;
}

}  // namespace

ProblemsPanel::ProblemsPanel(Document& document) : AnswerPanel(document), words_(new QLineEdit), tree_(new QTreeView) {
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

  connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
  connect(tree_, &QTreeView::activated, this, &ProblemsPanel::choose);
  connect(&document.findings(), &Findings::changed, this, &ProblemsPanel::listFindings);
  connect(&document.findings(), &Findings::silencedChanged, this, &ProblemsPanel::listFindings);
  listFindings();
}

QWidget* ProblemsPanel::makeFilters() {
  auto* switches = new QHBoxLayout;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    auto* box = new QCheckBox;
    box->setObjectName("show-" + toQt(nameOf(severity)));
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this, &ProblemsPanel::listFindings);
    switches->addWidget(box);
    severities_[static_cast<std::size_t>(severity)] = box;
  }
  words_->setObjectName("findingFilter");
  words_->setPlaceholderText(tr("Filter by words or code"));
  words_->setClearButtonEnabled(true);
  connect(words_, &QLineEdit::textChanged, this, &ProblemsPanel::listFindings);

  showSilenced_ = new QCheckBox(tr("Silenced"));
  showSilenced_->setObjectName("showSilenced");
  connect(showSilenced_, &QCheckBox::toggled, this, &ProblemsPanel::listFindings);
  silence_ = new QPushButton;
  silence_->setObjectName("silence");
  connect(silence_, &QPushButton::clicked, this, &ProblemsPanel::toggleSilence);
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
  const std::optional<std::vector<Finding>>& findings = document().findings().all();
  std::array<std::size_t, 3> counts{};
  for (const Finding& finding : findings ? std::span(*findings) : std::span<const Finding>()) {
    const auto heard = [this](const Finding& each) { return !isSilenced(each); };
    if (heard(finding) || std::ranges::any_of(finding.more, heard))
      ++counts[static_cast<std::size_t>(finding.severity)];
  }
  for (std::size_t index = 0; index < severities_.size(); ++index) {
    severities_[index]->setText(toQt(counted(counts[index], nameOf(static_cast<Severity>(index)))));
  }
  showSilenced_->setVisible(!document().findings().silenced().isEmpty());
  setWindowTitle(findings ? tr("Problems (%1)").arg(counts[0] + counts[1] + counts[2]) : tr("Problems"));
}

bool ProblemsPanel::isSilenced(const Finding& finding) const {
  return document().findings().silenced().contains(toQt(findingKey(finding)));
}

void ProblemsPanel::toggleSilence() {
  if (chosen_ == nullptr) return;
  QStringList keys{toQt(findingKey(*chosen_))};
  for (const Finding& folded : chosen_->more) keys << toQt(findingKey(folded));
  QStringList silenced = document().findings().silenced();
  silenced.removeIf([&](const QString& key) { return keys.contains(key); });
  document().findings().setSilenced(isSilenced(*chosen_) ? silenced : silenced + keys);
}

void ProblemsPanel::listFindings() {
  tree_->selectionModel()->clear();
  root_->removeRows(0, root_->rowCount());
  listed_.clear();
  if (document().findings().all()) addRows(*root_, *document().findings().all());
  showCounts();
  choose({});
}

void ProblemsPanel::addRows(QStandardItem& parent, const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    auto row = std::make_unique<QStandardItem>();
    addRows(*row, finding.more);
    if (!row->hasChildren() && !passes(finding)) continue;
    const QString more = row->hasChildren() ? tr("(+%L1) ").arg(row->rowCount()) : QString();
    row->setText((isSilenced(finding) ? tr("Silenced: ") : QString()) + more + toQt(finding.message));
    row->setIcon(iconOf(finding.severity));
    row->setToolTip(plainToolTip(toQt(finding.message)));
    row->setSizeHint({0, 2 * fontMetrics().lineSpacing() + kRowPadding});
    row->setData(static_cast<qulonglong>(listed_.size()));
    listed_.push_back(&finding);
    parent.appendRow(row.release());
  }
}

bool ProblemsPanel::passes(const Finding& finding) const {
  if (isSilenced(finding) && !showSilenced_->isChecked()) return false;
  if (!severities_[static_cast<std::size_t>(finding.severity)]->isChecked()) return false;
  const QString text = toQt(finding.code + ' ' + finding.message);
  return std::ranges::all_of(words_->text().split(' ', Qt::SkipEmptyParts),
                             [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ProblemsPanel::choose(const QModelIndex& row) {
  chosen_ = row.isValid() ? listed_[row.data(Qt::UserRole + 1).toULongLong()] : nullptr;
  silence_->setEnabled(chosen_ != nullptr);
  silence_->setText(chosen_ != nullptr && isSilenced(*chosen_) ? tr("Unsilence") : tr("Silence"));
  if (chosen_ != nullptr) {
    const Finding& finding = *chosen_;
    document().framing().goTo({finding.item, finding.bounds});
    view().showAnswer(std::make_shared<const Answer>(answerFor(finding)));
  } else if (!document().findings().all()) {
    view().showHint(document().system() ? tr("Checking the map…") : tr("Open a map to have it checked."));
  } else if (document().findings().all()->empty()) {
    view().showHint(tr("No problems were found."));
  } else {
    view().showHint(listed_.empty() ? tr("The filter hides every problem.")
                                    : tr("Click a problem to go there, and to see what to try."));
  }
}

}  // namespace nodescope
