#include "ui/panels/cause_answers.h"

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostEffectsTold = 3;
constexpr std::size_t kMostButtons = 4;

Tone toneOf(Severity severity) {
  return std::array{Tone::Bad, Tone::Warning, Tone::Plain}[static_cast<std::size_t>(severity)];
}

}  // namespace

Answer answerForFinding(const Finding& finding) {
  Answer answer{finding.message, toneOf(finding.severity)};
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

Answer answerForCause(const Cause& cause, bool withAdvice) {
  Answer answer = answerForFinding(cause.root());
  answer.drawing.overlay = drawCause(cause);
  if (cause.blame.title == cause.root().message) return answer;
  answer.headline = cause.blame.title;
  answer.tone = toneOf(cause.severity);
  std::vector<TableRow>& rows = answer.tables.front().rows;
  std::erase_if(rows, [&](const TableRow& row) {
    return row.cells.front() != "Code" && (row.cells.front() != "Try" || !withAdvice);
  });
  std::vector<TableRow> effects;
  for (const Finding& effect : cause.effects) {
    const bool isAnother = &effect == &cause.root() || effect.code != cause.root().code;
    if (isAnother && effects.size() < kMostEffectsTold)
      effects.push_back({{effects.empty() ? "Effect" : "Also", effect.message + ' ' + effect.effect}});
    if (effect.followUp && answer.followUps.size() < kMostButtons && effect.code != "one-way-link" &&
        std::ranges::count(answer.followUps, effect.followUp->title, &FollowUp::title) == 0)
      answer.followUps.push_back(*effect.followUp);
  }
  rows.insert(rows.begin(), effects.begin(), effects.end());
  return answer;
}

Answer answerForFixes(std::string headline, std::span<const Fix> fixes) {
  Answer answer{std::move(headline), Tone::Good};
  answer.notes = {
      "Ctrl+Z takes it back, and the Edits tab reverts single edits. The button at the right of the toolbar writes "
      "it into the file. Undo does not change a file that has been written."};
  Table table;
  for (const Fix& fix : fixes) {
    answer.drawing.overlay.append(fix.preview);
    TableRow row{{fix.title + ": " + fix.gain + ".\nFor: " + fix.problem}};
    for (const NodeEdit& edit : fix.edits) row.place.add(edit.to ? *edit.to : *edit.from);
    table.rows.push_back(std::move(row));
  }
  answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope
