// Usage: describe-commands man|bash TEMPLATE OUTPUT
// Replaces the template's line "%COMMANDS%" with nodescope-cli's commands and options.

#include <fmt/format.h>

#include <fstream>
#include <iostream>

#include "app/cli/all_commands.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

using Kind = CommandOption::Kind;

bool isPositional(const CommandOption& option) {
  return !option.names.starts_with('-');
}

template <class Words>
std::string joined(const Words& words, std::string_view separator) {
  std::string text;
  for (const auto& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : letter == '\'' ? "\\(aq" : std::string(1, letter);
  }
  return escaped;
}

std::string usageOf(const Command& command) {
  std::string usage = command.name;
  for (const CommandOption& option : command.options) {
    if (!isPositional(option)) continue;
    const bool required = option.kind == Kind::Required || option.kind == Kind::OneOrMore;
    const bool many = option.kind == Kind::OneOrMore || option.kind == Kind::Several;
    const std::string name = option.names + (many ? "..." : "");
    usage += required ? " " + name : " [" + name + "]";
  }
  return usage;
}

std::string manualSection(const Command& command) {
  std::string text = fmt::format(".SS {}\n{}.\n", roff(usageOf(command)), roff(command.help));
  for (const CommandOption& option : command.options) {
    text += fmt::format(".TP\n\\fB{}\\fR", roff(joined(split(option.names, ","), ", ")));
    if (!option.choices.empty()) {
      text += " " + roff(joined(option.choices, " | "));
    } else if (!isPositional(option) && option.kind != Kind::Flag) {
      text += " \\fIVALUE\\fR";
    }
    text += fmt::format("\n{}.\n", roff(option.help));
  }
  return text + fmt::format(".PP\nExample:\n\\fB{}\\fR\n", roff("nodescope-cli " + command.example));
}

std::string completionEntries(const Command& command) {
  std::string text;
  std::vector<std::string_view> names{"--help"};
  for (const CommandOption& option : command.options) {
    if (isPositional(option)) continue;
    for (const std::string_view name : split(option.names, ",")) {
      names.push_back(name);
      const std::vector<std::string> choices = name == "--game" ? builtInProfileNames() : option.choices;
      if (!choices.empty()) text += fmt::format("  choices['{} {}']='{}'\n", command.name, name, joined(choices, " "));
    }
  }
  return fmt::format("  options[{}]='{}'\n{}", command.name, joined(names, " "), text);
}

void describe(std::string_view format, const char* templatePath, const char* outputPath) {
  constexpr std::string_view kMark = "%COMMANDS%\n";
  std::string text(asText(diskFile(templatePath).read().value()));
  const std::size_t mark = text.find(kMark);
  if (mark == std::string::npos) throw InputError({templatePath, {}, "it has no line %COMMANDS%"});
  std::string commands;
  for (const Command& command : allCommands()) {
    commands += format == "man" ? manualSection(command) : completionEntries(command);
  }
  if (!(std::ofstream(outputPath) << text.replace(mark, kMark.size(), commands) << std::flush))
    throw InputError({outputPath, {}, "cannot be written"});
}

}  // namespace
}  // namespace nodescope

int main(int count, char** arguments) try {
  const std::string_view format = count == 4 ? arguments[1] : "";
  if (format != "man" && format != "bash") {
    std::cerr << "Usage: describe-commands man|bash TEMPLATE OUTPUT\n";
    return 2;
  }
  nodescope::describe(format, arguments[2], arguments[3]);
} catch (const nodescope::InputError& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
