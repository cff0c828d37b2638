#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/html_report.h"
#include "app/cli/picture_options.h"
#include "app/cli/pictures_module.h"
#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/model/cause.h"

namespace nodescope {
namespace {

Json findingToJson(const Finding& finding, const std::string& map) {
  Json json{{"map", map},
            {"code", finding.code},
            {"severity", nameOf(finding.severity)},
            {"message", finding.message},
            {"effect", finding.effect},
            {"advice", finding.advice},
            {"position", pointToJson(finding.position)}};
  for (const Finding& lesser : finding.more) json["more"].push_back(findingToJson(lesser, map));
  return json;
}

/// The effect and the advice are given once for a run of findings that share them.
void printFindings(const std::vector<Finding>& findings, Invocation& call) {
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const Finding& finding = findings[index];
    const std::string place = finding.bounds.empty() ? "" : " At " + formatPoint(finding.position) + ".";
    const std::string more =
        finding.more.empty() || call.has("--all") ? "" : fmt::format(" (+{} more)", finding.more.size());
    call.say(fmt::format("{} {}: {}{}{}", nameOf(finding.severity), finding.code, finding.message, place, more));
    const Finding* next = index + 1 < findings.size() ? &findings[index + 1] : nullptr;
    const bool repeats = next != nullptr && next->effect == finding.effect && next->advice == finding.advice;
    if (!repeats && (finding.severity != Severity::Note || call.has("--all")))
      call.say(fmt::format("    {} {}", finding.effect, finding.advice));
    if (call.has("--all")) printFindings(finding.more, call);
  }
}

Json causeToJson(const Cause& cause, const std::string& map) {
  Json json{{"map", map},
            {"code", cause.root().code},
            {"severity", nameOf(cause.severity)},
            {"title", cause.blame.title},
            {"advice", cause.root().advice},
            {"position", pointToJson(cause.blame.position)}};
  for (const Finding& effect : cause.effects) json["effects"].push_back(findingToJson(effect, map));
  return json;
}

void printCauses(std::span<const Cause> causes, Invocation& call) {
  constexpr std::size_t kMostEffects = 4;
  for (const Cause& cause : causes) {
    if (cause.severity == Severity::Note && !call.has("--all")) continue;
    call.say(fmt::format("{}: {}", nameOf(cause.severity), cause.blame.title));
    const std::size_t shown = std::min(cause.effects.size(), call.has("--all") ? cause.effects.size() : kMostEffects);
    for (const Finding& effect : std::span(cause.effects).first(shown))
      call.say(fmt::format("    {}: {}", effect.code, effect.message));
    if (shown < cause.effects.size()) call.say(fmt::format("    and {} more", cause.effects.size() - shown));
    call.say("    Try: " + cause.root().advice);
  }
}

std::string tellChecked(SystemId id, GraphSource source) {
  if (id == SystemId::Sectors || id == SystemId::Senses) return lowerCase(typeOf(id).title);
  return fmt::format("{} {}", nameOf(source), id == SystemId::NavMesh ? "mesh" : "graph");
}

ExitStatus checkMap(const Workspace& workspace, std::optional<HtmlReport>& report, Invocation& call) {
  const bool partnerUnreadable = workspace.files().graphError || workspace.files().mapError;
  const OpenSystem opened = openChosen(workspace, call);
  const std::string name = mainFile(workspace.files()).describe();
  const GraphSource source = opened.source;
  const std::vector<Finding> findings = opened.system->findings(call.progress());
  const auto count = [&](Severity severity) {
    return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
  };
  call.say(fmt::format("{}, {}: {}, {}, {}", name, tellChecked(chosenSystem(call, workspace), source),
                       counted(count(Severity::Error), "error"), counted(count(Severity::Warning), "warning"),
                       counted(count(Severity::Note), "note")));
  const std::vector<Cause> causes = groupByCause(findings);
  call.has("--causes") ? printCauses(causes, call) : printFindings(findings, call);
  for (const Cause& cause : causes) call.json()["causes"].push_back(causeToJson(cause, name));
  if (report) report->add(pictureOf(opened.system, workspace), findings);
  call.json()["maps"].push_back({{"map", name}, {"graph", nameOf(source)}});
  for (const Finding& finding : findings) call.json()["findings"].push_back(findingToJson(finding, name));
  return partnerUnreadable            ? ExitStatus::FileProblem
         : count(Severity::Error) > 0 ? ExitStatus::MapHasErrors
                                      : ExitStatus::Fine;
}

ExitStatus runCheck(Invocation& call) {
  call.json().update({{"findings", Json::array()}, {"causes", Json::array()}});
  const std::vector<std::string> paths = call.values("MAP");
  const std::string output = call.value("--output");
  std::optional<HtmlReport> report;
  if (call.has("--output")) {
    if (!lowerCase(output).ends_with(".html")) refuse("-o names the report, which ends in .html");
    report.emplace(loadPictureMaker(false));
  }
  ExitStatus worst = ExitStatus::Fine;
  // One bad file does not keep the others from being checked.
  const auto skip = [&](const Error& error, bool alone) {
    if (alone || error.kind == ErrorKind::Usage) throw InputError(error);
    call.note(error.message());
    if (report) report->addUnreadable(error);
    worst = std::max(worst, statusOf(error));
  };
  for (const std::string& path : paths) {
    const Result<std::vector<FileRef>> maps = catchErrors([&] { return call.mapsAt(path); });
    if (!maps) {
      skip(maps.error(), paths.size() == 1);
      continue;
    }
    for (const FileRef& map : *maps) {
      const Result<ExitStatus> status = catchErrors([&] { return checkMap(call.open(map), report, call); });
      if (status) {
        worst = std::max(worst, *status);
      } else {
        skip(status.error(), paths.size() == 1 && maps->size() == 1);
      }
    }
  }
  if (report) {
    call.write(output, FileType::HtmlReport, asBytes(report->text()));
  }
  return worst;
}

}  // namespace

Command checkCommand() {
  return {"check",
          "List what is wrong with maps",
          "check maps/c1a0.bsp maps/c1a1.bsp",
          {{"MAP", "A map, a graph or a mesh, or a whole archive or mod folder", CommandOption::Kind::OneOrMore},
           {"-o,--output", "Also write an .html report, with a picture of each finding"},
           {"--all", "Print the lesser findings of each code too", CommandOption::Kind::Flag},
           {"--causes", "Print each cause once, with its effects under it", CommandOption::Kind::Flag},
           graphOption()},
          runCheck,
          Command::Systems::Any};
}

}  // namespace nodescope
