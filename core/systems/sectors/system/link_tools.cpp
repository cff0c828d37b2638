#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/data/hint_rules.h"
#include "core/systems/sectors/links/finders.h"
#include "core/systems/sectors/system/tools.h"

namespace nodescope::sectors {
namespace {

/// One that lands on an object belongs to it. A further take-off for the same landing joins the hint that is there.
void placeHint(const Values& values, Draft& draft) {
  constexpr double kSameLanding = 16;
  const View& view = draft.seen;
  const std::string kind = values.text("kind");
  const Exact3 from = requireGround(view, values, "from");
  const Exact3 to = requireGround(view, values, "to");
  if (glm::distance(from, to) < 1) refuse("a hint needs two different points");
  const std::optional<Spot> landing = view.map().groundAt(to, 1, 1);
  const std::optional<BodyIndex> body = landing ? view.objectOf({ItemKind::Area, landing->sector}) : std::nullopt;
  const Pose pose = view.arrangement().spaceOf(body);
  Hint hint{kind.empty() ? LinkKind::Jump : linkKindNamed(kind),
            {pose.toLocal(from)},
            pose.toLocal(to),
            values.flag("both").value_or(false),
            body};
  for (auto& entry : draft.arrangement().hints) {
    Hint& known = entry.second;
    if (body && known.body == body && known.kind == hint.kind &&
        glm::distance(known.landing, hint.landing) < kSameLanding)
      return known.takeOffs.push_back(hint.takeOffs.front());
  }
  draft.arrangement().addHint(std::move(hint));
}

void removeHint(const Values& values, Draft& draft) {
  const Item hint = draft.seen.locationArgument(values, "hint").item;
  if (hint.kind != ItemKind::Spot) refuse("that is not a hint");
  draft.arrangement().hints.erase(hint.index);
  for (const Link& link : draft.seen.map().links) {
    if (link.hint == hint.index && link.edit) draft.arrangement().linkEdits.erase(*link.edit);
  }
}

const Link& linkIn(const Values& values, const View& view) {
  const Item item = view.locationArgument(values, "link").item;
  if (item.kind != ItemKind::Link) refuse("that is not a link");
  return view.map().links[item.index];
}

/// The link's own, or a new one.
LinkEdit& editFor(const Link& link, Draft& draft) {
  std::map<std::uint32_t, LinkEdit>& edits = draft.arrangement().linkEdits;
  const std::uint32_t number = link.edit.value_or(edits.empty() ? 0 : edits.rbegin()->first + 1);
  return edits.try_emplace(number, editOf(draft.seen.map(), link)).first->second;
}

void removeLink(const Values& values, Draft& draft) {
  const std::vector<Link>& links = draft.seen.map().links;
  const Link& link = linkIn(values, draft.seen);
  editFor(link, draft).atoms.reset();
  const Link* back = link.portal ? &links[static_cast<std::size_t>(&link - links.data()) ^ 1U] : nullptr;
  if (back != nullptr && back->edit) draft.arrangement().linkEdits.erase(*back->edit);
}

void restoreLink(const Values& values, Draft& draft) {
  const Item item = draft.seen.locationArgument(values, "link").item;
  const std::optional<std::uint32_t> edit =
      item.kind == ItemKind::StoredLink ? item.index : linkIn(values, draft.seen).edit;
  if (!edit) refuse("that link is as the build finds it");
  draft.arrangement().linkEdits.erase(*edit);
}

void requirePossible(const SectorMap& map, const Link& link, std::span<const Atom> atoms) {
  if (atoms.size() > kMostAtoms) refuse(fmt::format("a link has at most {} atoms", kMostAtoms));
  if (atoms.empty() || atoms.front().kind != Atom::Kind::GoTo) refuse("a link's first atom goes to where it starts");
  const std::vector<Exact3> track = trackOf(link.start, atoms);
  if (link.portal && track.size() > 1)
    refuse("an actor crosses this edge where it likes, so the link cannot go to a point");
  const auto groundAt = [&](const Exact3& point) {
    const std::optional<Spot> spot = map.groundAt(point, map.settings.step, map.settings.step);
    if (!spot) refuse(fmt::format("the link would start or end at {}, where there is no sector", formatPoint(point)));
    return spot->sector;
  };
  const bool staysPut = glm::distance(atoms.front().vector, track.back()) < 1;
  if (!link.portal && (groundAt(atoms.front().vector) == groundAt(track.back()) ? link.from != link.to : staysPut))
    refuse("the link would no longer leave its sector. To be rid of it, delete the link");
  for (const Order& order : evaluate(atoms, link.start)) {
    const std::string why =
        order.gait == Gait::Leap
            ? whyImpossible(map, link.kind == LinkKind::Vault ? link.kind : LinkKind::Jump, order.from, order.to)
            : "";
    if (!why.empty()) refuse("no actor can make that leap: " + why);
  }
}

void setAtoms(const Link& link, std::vector<Atom> atoms, Draft& draft) {
  requirePossible(draft.seen.map(), link, atoms);
  LinkEdit& edit = editFor(link, draft);
  edit.atoms = posed(std::move(atoms), draft.seen.arrangement().spaceOf(edit.body).inverse());
}

std::size_t atomIn(const Values& values, const Link& link) {
  const auto number = static_cast<std::size_t>(values.number("number").value_or(0));
  if (number < 1 || number > link.atoms.size()) refuse(fmt::format("this link has atoms 1 to {}", link.atoms.size()));
  return number - 1;
}

/// What is not given stays as it is in `atom`, if the kind does.
Atom changedAtom(Atom atom, const Exact3& from, const Values& values) {
  const auto kind = values.choice<Atom::Kind>("do").value_or(atom.kind);
  const bool isNew = kind != atom.kind;
  if (isNew) atom = {kind};
  if (values.has("name")) atom.name = displayText(values.text("name"));
  if (kind == Atom::Kind::Play || kind == Atom::Kind::Wait) {
    if (atom.name.empty()) refuse(kind == Atom::Kind::Play ? "the animation needs a name" : "the event needs a name");
    atom.seconds = values.number("seconds").value_or(isNew ? 0.5 : atom.seconds);
    return atom;
  }
  if (isNew || values.has("at"))
    atom.vector = Exact3(values.point("at")) - (kind == Atom::Kind::Face ? from : Exact3{0});
  if (kind == Atom::Kind::GoTo) atom.gait = values.choice<Gait>("gait").value_or(atom.gait);
  return atom;
}

void changeAtom(const Values& values, Draft& draft) {
  const Link& link = linkIn(values, draft.seen);
  const std::size_t index = atomIn(values, link);
  const Order order = evaluate(link.atoms, link.start)[index];
  std::vector<Atom> atoms = link.atoms;
  if (values.flag("insert").value_or(false)) {
    atoms.insert(atoms.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                 changedAtom(Atom::goTo(order.to), order.to, values));
  } else {
    atoms[index] = changedAtom(atoms[index], order.from, values);
  }
  setAtoms(link, std::move(atoms), draft);
}

void removeAtom(const Values& values, Draft& draft) {
  const Link& link = linkIn(values, draft.seen);
  std::vector<Atom> atoms = link.atoms;
  atoms.erase(atoms.begin() + static_cast<std::ptrdiff_t>(atomIn(values, link)));
  setAtoms(link, std::move(atoms), draft);
}

}  // namespace

std::vector<SectorTool> linkTools() {
  using enum ParameterKind;
  const Parameter link{"link", "Link", Node};
  const Parameter number = numberParameter("number", "Number", 1, kMostAtoms);
  return {{{"hint",
            "Place a hint",
            "Pick the take-off and the landing. A hint that lands on an object moves with it.",
            {{"kind", "Kind", Choice, {"jump", "climb", "vault", "crawl", "ladder", "elevator", "walk"}},
             {"from", "Take-off", Floor},
             {"to", "Landing", Floor},
             {"both", "Both ways", Switch}}},
           placeHint},
          {{"remove-hint", "Remove a hint", "Pick a hint's diamond.", {{"hint", "Hint", Node}}}, removeHint},
          {{"remove-link",
            "Delete a link",
            "Pick a link. To change its atoms instead, select it and see the Inspector.",
            {link}},
           removeLink},
          {buttonForm({"restore-link", "Put a link back", {}, {link}}), restoreLink},
          {buttonForm({"atom",
                       "Edit an atom",
                       "An atom is one step of a link. To go takes a point and a gait, and to face a point. To play an "
                       "animation or to wait takes a name and seconds.",
                       {unoffered(link),
                        unoffered(number),
                        unoffered(switchParameter("insert", "After it")),
                        {"do", "Do", Choice, {kAtomNames.begin(), kAtomNames.end()}},
                        {"name", "Name", Text},
                        numberParameter("seconds", "Seconds", 0, 120),
                        optional({"at", "Point", Point}),
                        {"gait", "Gait", Choice, {kGaitNames.begin(), kGaitNames.end()}}}}),
           changeAtom},
          {buttonForm({"remove-atom", "Delete an atom", {}, {link, number}}), removeAtom}};
}

}  // namespace nodescope::sectors
