#include "app/cli/html_report.h"

#include <fmt/format.h>

#include <QString>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr glm::ivec2 kOverviewSize{1200, 760};
constexpr glm::ivec2 kFindingSize{600, 400};

constexpr std::string_view kStyle = R"(
body { background: #171a21; color: #e6e9ef; font: 16px/1.5 system-ui, sans-serif; max-width: 1200px; margin: 0 auto; padding: 24px; overflow-wrap: anywhere }
a { color: #5ab8ff } img { max-width: 100%; border-radius: 6px } h2 { margin: 48px 0 0 } h3 { margin: 0; font-size: 16px }
table { border-collapse: collapse } td, th { padding: 4px 32px 4px 0; text-align: left; border-bottom: 1px solid #2b303c }
article { display: flex; flex-wrap: wrap; gap: 24px; align-items: flex-start; padding: 24px 0; border-bottom: 1px solid #2b303c }
article > div { flex: 1 1 320px } dt, .quiet { color: #9aa3b5 } dd { margin: 0 0 8px } summary { cursor: pointer }
.error { color: #ff6a3d } .warning { color: #ffb020 } .note { color: #5ab8ff }
)";

std::string escaped(std::string_view text) {
  return QString::fromStdString(displayText(text)).toHtmlEscaped().toStdString();
}

std::string detail(std::string_view name, std::string_view text) {
  return text.empty() ? "" : fmt::format("<dt>{}</dt><dd>{}</dd>", name, escaped(text));
}

std::string placeOf(const Finding& finding) {
  return finding.bounds.empty() ? "" : formatPoint(finding.position);
}

}  // namespace

std::string HtmlReport::imageOf(const Picture& picture, std::string_view description) {
  const Bytes png = maker_->encode(picture, PictureFormat::Png).value();
  const QByteArray text = QByteArray(asText(png).data(), std::ssize(png)).toBase64();
  return fmt::format(R"(<img alt="{}" src="data:image/png;base64,{}">)", escaped(description), text.constData());
}

void HtmlReport::addFinding(Picture picture, const Finding& finding, int number) {
  picture.size = kFindingSize;
  picture.showsLegend = false;
  picture.showFinding(finding);
  sections_ +=
      fmt::format("<article>{0}\n<div><h3>{1}. <span class=\"{2}\">{2}</span> {3}</h3><p>{4}</p><dl>{5}{6}{7}</dl>",
                  imageOf(picture, "Plan of finding " + std::to_string(number)), number, nameOf(finding.severity),
                  escaped(finding.code), escaped(finding.message), detail("Effect", finding.effect),
                  detail("Try", finding.advice), detail("Where", placeOf(finding)));
  if (!finding.more.empty()) {
    sections_ += fmt::format("<details><summary>{} more of this kind</summary><ul>", finding.more.size());
    for (const Finding& lesser : finding.more) {
      sections_ +=
          fmt::format("<li>{} <span class=\"quiet\">{}</span></li>\n", escaped(lesser.message), placeOf(lesser));
    }
    sections_ += "</ul></details>";
  }
  sections_ += "</div></article>\n";
}

void HtmlReport::add(const Picture& map, std::span<const Finding> findings) {
  titles_.push_back(map.title);
  contents_ += fmt::format("<tr><td><a href=\"#map-{}\">{}</a></td>", titles_.size(), escaped(map.title));
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    const auto count = std::ranges::count(findings, severity, &Finding::severity);
    contents_ += fmt::format("<td class=\"{}\">{}</td>", count > 0 ? nameOf(severity) : "quiet", count);
  }
  contents_ += "</tr>\n";

  Picture picture = map;
  picture.showsTitle = false;
  Picture overview = picture;
  overview.keepMonstersAboveCut();
  overview.size = kOverviewSize;
  overview.showFindings(findings);
  sections_ += fmt::format("<h2 id=\"map-{}\">{}</h2><p class=\"quiet\">{}</p>\n{}\n", titles_.size(),
                           escaped(map.title), escaped(overview.caption), imageOf(overview, "Plan of " + map.title));
  int number = 0;
  for (const Finding& finding : findings) addFinding(picture, finding, ++number);
}

void HtmlReport::addUnreadable(const Error& error) {
  contents_ += fmt::format("<tr><td colspan=\"4\" class=\"error\">{}</td></tr>\n", escaped(error.message()));
}

std::string HtmlReport::text() const {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{0}</title><style>{1}</style></head>\n<body><h1>{0}</h1>\n"
      "<table><tr><th>Map</th><th>Errors</th><th>Warnings</th><th>Notes</th></tr>\n{2}</table>\n{3}</body></html>\n",
      "Navigation report: " + (titles_.size() == 1 ? escaped(titles_[0]) : counted(titles_.size(), "map")), kStyle,
      contents_, sections_);
}

}  // namespace nodescope
