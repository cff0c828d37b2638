#include "core/model/navigation_system.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

template <class Operation>
Operation operationNamed(std::vector<Operation> table, std::string_view id, std::string_view complaint) {
  const auto found = std::ranges::find_if(table, [&](const Operation& each) { return isSameName(each.form.id, id); });
  if (found != table.end()) return std::move(*found);
  std::vector<std::string> ids;
  for (const Form& form : offeredForms(table)) ids.push_back(form.id);
  refuse(fmt::format("\"{}\" {}; there are {}", displayText(id), complaint,
                     ids.empty() ? "none" : listed(ids, ids.size())));
}

Error goneError(const ItemKey& key) {
  const std::string name = key.name.empty() ? "" : " \"" + key.name + '"';
  return usageError(displayText(fmt::format("there is no {}{} at {}", key.kind, name, formatPoint(key.place))));
}

/// "12" and "ent:40" change their meaning with the map. A name or a point does not.
bool isNumbered(std::string_view reference) {
  return parseInteger(reference.substr(reference.find_last_of(": ") + 1)) && !parsePoint(reference);
}

/// Replaces what a parameter names: its text, or each piece of a list.
template <class Replace>
void replaceReferences(Values& values, const Parameter& parameter, const Replace& replace) {
  if (!parameter.mayNameAnItem() || !values.has(parameter.id)) return;
  const std::string text = values.text(parameter.id);
  std::string replaced;
  for (const std::string_view piece : split(text, parameter.several ? ";" : ""))
    replaced += (replaced.empty() ? "" : ";") + replace(std::string(trimmed(piece)));
  values.setText(parameter.id, std::move(replaced));
}

}  // namespace

Result<Location> NavigationSystem::locate(std::string_view text) const {
  const std::optional<ItemKey> key = ItemKey::parse(text);
  if (!key) return locateReference(text);
  const Item item = find(*key);
  if (!item) return Failure(goneError(*key));
  return Location{item, boundsOf(item)};
}

std::optional<ItemKey> NavigationSystem::keyOf(Item item) const {
  const bool isLink = item.kind == ItemKind::Link || item.kind == ItemKind::StoredLink;
  return keys(isLink ? KeyFamily::Links : KeyFamily::Others).keyOf(item);
}

Item NavigationSystem::find(const ItemKey& key) const {
  return keys(key.towards ? KeyFamily::Links : KeyFamily::Others).find(key);
}

const KeyTable& NavigationSystem::keys(KeyFamily family) const {
  return keys_[static_cast<std::size_t>(family)].get({}, [&] { return listKeys(family); });
}

std::string NavigationSystem::referenceOfKey(const ItemKey& key) const {
  const Item item = find(key);
  return item ? reference(item) : std::string();
}

Values NavigationSystem::valuesFor(const Form& form, const Arguments& arguments) const {
  Values values(form, arguments);
  for (const Parameter& parameter : form.parameters) {
    replaceReferences(values, parameter, [this](const std::string& text) {
      const std::optional<ItemKey> key = ItemKey::parse(text);
      std::string found = key ? referenceOfKey(*key) : text;
      if (key && found.empty()) throw InputError(goneError(*key));
      return found;
    });
  }
  return values;
}

Result<Form> NavigationSystem::formOf(std::string_view question) const {
  return catchErrors([&] { return operationNamed(questions(), question, "cannot be asked of this file").form; });
}

Result<Answer> NavigationSystem::ask(std::string_view question, const Arguments& arguments,
                                     const Progress& progress) const {
  return catchErrors([&] {
    progress.checkCancelled();
    const Question found = operationNamed(questions(), question, "cannot be asked of this file");
    return found.answer(valuesFor(found.form, arguments), progress);
  });
}

Tool NavigationSystem::toolOf(const Change& change) const {
  return operationNamed(tools(), change.tool, "is not a tool for this file");
}

Result<SystemPtr> NavigationSystem::changed(const Change& change, const Progress& progress) const {
  return catchErrors([&] {
    progress.checkCancelled();
    const Tool tool = toolOf(change);
    return tool.apply(valuesFor(tool.form, change.arguments), progress);
  });
}

Result<Change> NavigationSystem::withKeys(const Change& change) const {
  return catchErrors([&] {
    const Form form = toolOf(change).form;
    Values values(form, change.arguments);
    for (const Parameter& parameter : form.parameters) {
      replaceReferences(values, parameter, [this](const std::string& text) {
        if (parsePoint(text) || ItemKey::parse(text)) return text;
        const Result<Location> found = locate(text);
        // A name that several share may mean them all.
        if ((!found && !isNumbered(text)) || isSharedName(text)) return text;
        const std::optional<ItemKey> key = keyOf(found.value().item);
        return key && (isNumbered(text) || equalsIgnoringCase(key->name, text)) ? key->text() : text;
      });
    }
    return Change{form.id, values.arguments()};
  });
}

Result<Change> NavigationSystem::asNewChange(const Change& change) const {
  return catchErrors([&] {
    Change kept = withKeys(change).value();
    const Tool tool = toolOf(kept);
    if (tool.newKey) kept.arguments.try_emplace(kMadeKey, tool.newKey(valuesFor(tool.form, kept.arguments)));
    kept.arguments.insert(tool.kept.begin(), tool.kept.end());
    return kept;
  });
}

Result<Bytes> NavigationSystem::encode(const Progress& /*progress*/) const {
  return Failure(usageError("there is no file to write for " + lowerCase(name())));
}

}  // namespace nodescope
