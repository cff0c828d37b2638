#pragma once

#include <functional>
#include <string>
#include <vector>

/// How both programs get their arguments and reach a terminal.
namespace nodescope::process {

/// In UTF-8, without the program's name.
std::vector<std::string> arguments(int count, char** values);

bool errorsGoToTerminal();
/// On standard error. A Windows program that has none shows a message box.
void reportBeforeStart(const std::string& message);

/// Calls the function with the terminal set to show UTF-8, and sets it back.
int withUtf8Terminal(const std::function<int()>& run);

}  // namespace nodescope::process
