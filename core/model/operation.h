#pragma once

#include <functional>
#include <memory>

#include "core/base/io/progress.h"
#include "core/model/answer.h"

namespace nodescope {

class NavigationSystem;
using SystemPtr = std::shared_ptr<const NavigationSystem>;

// A system's operations are two tables, of questions and of tools. A handler belongs to its system and must not outlive
// it. It throws InputError, or Cancelled if asked to stop.

struct Question {
  Form form;
  std::function<Answer(const Values&, const Progress&)> answer;
};

/// Projects keep changes and make them again, so the ids of tools and of their parameters are stable.
struct Tool {
  Form form;
  /// Gives a changed copy.
  std::function<SystemPtr(const Values&, const Progress&)> apply;
  /// For a tool that makes an item: a key that no other has. See `kMadeKey`.
  std::function<std::string(const Values&)> newKey;
  Arguments kept;  ///< Added to a change as it joins a list of them.
};

/// The forms of those that are offered, with only the parameters that are.
template <class Operation>
std::vector<Form> offeredForms(const std::vector<Operation>& operations) {
  std::vector<Form> forms;
  for (const Operation& operation : operations) {
    if (!operation.form.offered) continue;
    std::erase_if(forms.emplace_back(operation.form).parameters, [](const Parameter& each) { return !each.offered; });
  }
  return forms;
}

/// For a question that only a command asks.
inline Form commandForm(std::string id, std::vector<Parameter> parameters = {}) {
  return {.id = std::move(id), .parameters = std::move(parameters), .offered = false};
}

}  // namespace nodescope
