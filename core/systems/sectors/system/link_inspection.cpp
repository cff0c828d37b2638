#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

/// Each row selects its atom.
Table tableOfOwnAtoms(const View& view, LinkIndex index) {
  const Link& link = view.map().links[index];
  Table table = tableOfAtoms(link.atoms, link.start);
  table.title = "Atoms: click one to change it";
  for (std::size_t atom = 0; atom < table.rows.size(); ++atom) table.rows[atom].item = atomItem(index, atom);
  return table;
}

/// What the tool "atom" takes to make this one again.
Arguments argumentsOf(const Atom& atom, const Exact3& from) {
  Arguments arguments{{"do", std::string(kAtomNames[static_cast<std::size_t>(atom.kind)])}, {"name", atom.name}};
  if (atom.kind == Atom::Kind::GoTo) {
    arguments.insert(
        {{"at", formatPoint(atom.vector)}, {"gait", std::string(kGaitNames[static_cast<std::size_t>(atom.gait)])}});
  } else if (atom.kind == Atom::Kind::Face) {
    arguments["at"] = formatPoint(from + atom.vector);
  } else {
    arguments["seconds"] = fmt::format("{:g}", atom.seconds);
  }
  return arguments;
}

}  // namespace

Table tableOfAtoms(std::span<const Atom> atoms, const Exact3& start) {
  Table table{"Atoms", {"Starts (s)", "Atom"}};
  const std::vector<Order> orders = evaluate(atoms, start);
  for (std::size_t index = 0; index < atoms.size(); ++index)
    table.rows.push_back({{fmt::format("{:.1f}", orders[index].begins), describe(atoms[index])}});
  return table;
}

void addLinks(const View& view, const std::function<bool(const Link&)>& wanted, Answer& answer) {
  Table table{"Links", {"Kind", "From", "To", "At"}};
  for (LinkIndex index = 0; index < view.map().links.size(); ++index) {
    const Link& link = view.map().links[index];
    if (!wanted(link)) continue;
    table.rows.push_back(
        {{std::string(nameOf(link.kind)), std::to_string(link.from), std::to_string(link.to), formatPoint(link.start)},
         Tone::Plain,
         {ItemKind::Link, index}});
    drawLink(link, 3, {colourOf(link.kind)}, answer.drawing.overlay);
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
}

Answer inspectLink(const View& view, LinkIndex index) {
  const Link& link = view.map().links[index];
  const std::string reference = referenceTo({ItemKind::Link, index});
  Answer answer{fmt::format("Link from sector {} to sector {}: {}", link.from, link.to, nameOf(link.kind))};
  answer.notes.push_back(fmt::format("It is {}, and takes {:.1f} s.", reference, secondsFor(link.atoms, link.start)));
  if (link.portal)
    answer.notes.back() +=
        fmt::format(" Its portal is {:.0f} wide.", planDistance(link.portal->left, link.portal->right));
  if (link.body) answer.notes.push_back(fmt::format("It depends on {}.", view.arrangement().body(*link.body).title));
  answer.tables.push_back(tableOfOwnAtoms(view, index));
  drawLink(link, 4, {colours::kInfo}, answer.drawing.overlay);
  answer.offers.push_back(
      {link.portal ? "Delete it, both ways" : "Delete the link", {"remove-link", {{"link", reference}}}});
  if (link.edit) answer.offers.push_back({"Put its atoms back", {"restore-link", {{"link", reference}}}});
  if (link.hint)
    answer.offers.push_back(
        {"Remove the hint", {"remove-hint", {{"hint", referenceTo({ItemKind::Spot, *link.hint})}}}});
  return answer;
}

Answer inspectAtom(const View& view, LinkIndex index, std::size_t number) {
  const Link& link = view.map().links[index];
  const Order order = evaluate(link.atoms, link.start)[number];
  Answer answer{fmt::format("Atom {} of the {} link: {}", number + 1, nameOf(link.kind), describe(link.atoms[number]))};
  answer.tables.push_back(tableOfOwnAtoms(view, index));
  answer.tables.back().rows[number].tone = Tone::Good;
  drawLink(link, 4, {colours::kInfo}, answer.drawing.overlay);
  answer.drawing.overlay.markers.push_back({above(order.to, 2), MarkerShape::Ring, 18, {colours::kHighlight}});
  const Arguments which{{"link", referenceTo({ItemKind::Link, index})}, {"number", std::to_string(number + 1)}};
  const auto with = [&](Arguments more) {
    more.insert(which.begin(), which.end());
    return more;
  };
  if (number > 0 || !link.portal)
    answer.offers.push_back(offerToEdit("Change…", {"atom", with(argumentsOf(link.atoms[number], order.from))}));
  answer.offers.push_back(
      offerToEdit("Add one after it…", {"atom", with({{"insert", "yes"}, {"do", "play"}, {"seconds", "0.5"}})}));
  if (number > 0) answer.offers.push_back({"Delete the atom", {"remove-atom", which}});
  return answer;
}

Answer inspectEdit(const View& view, std::uint32_t number) {
  const LinkEdit& edit = view.arrangement().linkEdits.at(number);
  const bool lost = std::ranges::count(view.map().lostEdits, number) > 0;
  Answer answer{fmt::format("The {} link that you have {}", nameOf(edit.kind), edit.atoms ? "changed" : "deleted")};
  if (lost) answer.notes.emplace_back("The build no longer finds it.");
  answer.offers.push_back({lost ? "Drop the change" : "Put it back",
                           {"restore-link", {{"link", referenceTo({ItemKind::StoredLink, number})}}}});
  return answer;
}

}  // namespace nodescope::sectors
