#include "ui/editing/editor.h"

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/document.h"

namespace nodescope {
namespace {

constexpr int kPauseMilliseconds = 150;

std::optional<LiveGraph> liveGraphOf(const Workspace& workspace) {
  const auto slot = std::ranges::find(workspace.systems, kNodeGraphId, &SystemSlot::id);
  if (slot == workspace.systems.end()) return std::nullopt;
  auto system = std::dynamic_pointer_cast<const NodeGraphSystem>(slot->ready);
  if (!system || system->graphs()->recording() == nullptr) return std::nullopt;
  return LiveGraph(std::move(system));
}

}  // namespace

/// Holds the state that the editor does not have: undoing and redoing both swap the two.
class Editor::Step : public QUndoCommand {
 public:
  Step(Editor& editor, Edits edits, const QString& text)
      : QUndoCommand(text), other(std::move(edits)), editor_(editor) {}

  void redo() override { editor_.take(std::exchange(other, editor_.beforeDrag_.value_or(editor_.edits_))); }
  void undo() override { redo(); }

  /// A reload has to rewrite it, and the stack hands out only constant commands.
  mutable Edits other;

 private:
  Editor& editor_;
};

Editor::Editor(Document& document, QObject* parent) : QObject(parent), document_(document) {
  pause_.setSingleShot(true);
  pause_.setInterval(kPauseMilliseconds);
  connect(&pause_, &QTimer::timeout, this, [this] { drafting_ ? pause_.start() : rebuild(Finish::Full); });
  connect(&builder_, &Worker::failed, this, [this](const QString& cause) {
    drafting_ = false;
    document_.reportProblem(tr("The edited graph could not be built: %1").arg(cause));
  });
  connect(&document, &Document::opened, this, &Editor::start);
  if (document.workspace() != nullptr) start();
}

void Editor::start() {
  builder_.cancel();
  pause_.stop();
  workspace_ = *document_.workspace();
  live_ = liveGraphOf(workspace_);
  edits_ = {};
  beforeDrag_.reset();
  before_ = drafting_ = draftWaits_ = false;
  toSelect_ = {};
  history_.clear();
  emit changed();
  emit rebuilt();
}

std::vector<PlacedNode> Editor::nodes() const {
  return live_ ? placeEditedNodes(*site(), edits_.nodes) : std::vector<PlacedNode>();
}

const Entity* Editor::entity(EntityId id) const {
  return live_ ? editedEntity(*site()->level, edits_.nodes, id) : nullptr;
}

EntityId Editor::nextId() const {
  return live_ ? unusedId(*site()->level, edits_.nodes) : EntityId{};
}

EntityId Editor::nodeOf(Item item) const {
  return live_ && document_.systems().current() == live_->system() ? entityOfNode(*graphs(), item) : EntityId{};
}

void Editor::apply(const NodeChanges& more, const QString& undoText) {
  if (!live_ || more.empty()) return;
  Edits next = edits_;
  mergeChanges(next.nodes, more, *site()->level);
  setEdits(std::move(next), undoText);
}

void Editor::add(Entity node, const QString& undoText) {
  toSelect_ = nextId();
  apply({{toSelect_, std::move(node)}}, undoText);
}

void Editor::setWhatIf(EntityId entity, std::optional<WhatIf> whatIf) {
  Edits next = edits_;
  next.whatIfs.erase(entity);
  if (whatIf) next.whatIfs[entity] = *whatIf;
  if (next.whatIfs != edits_.whatIfs) setEdits(std::move(next), tr("what if"));
}

void Editor::setEdits(Edits edits, const QString& undoText) {
  if (live_) history_.push(new Step(*this, std::move(edits), undoText));
}

void Editor::take(Edits edits) {
  edits_ = std::move(edits);
  beforeDrag_.reset();
  before_ = false;
  rebuild(Finish::Full);
  emit changed();
}

void Editor::drag(EntityId id, Entity node) {
  if (!beforeDrag_) beforeDrag_ = edits_;
  edits_.nodes[id] = std::move(node);
  before_ = false;
  pause_.start();
  // A draft is never cancelled for the next, or a quick drag would show none.
  if (drafting_) {
    draftWaits_ = true;
  } else {
    rebuild(Finish::Draft);
  }
}

void Editor::endDrag() {
  if (beforeDrag_) setEdits(edits_, tr("move node"));
}

void Editor::cancelDrag() {
  if (beforeDrag_) take(*beforeDrag_);
}

void Editor::showBefore(bool before) {
  if (!live_ || std::exchange(before_, before) == before) return;
  rebuild(Finish::Full);
  emit changed();
}

void Editor::rebuild(Finish finish) {
  drafting_ = finish == Finish::Draft;
  draftWaits_ = false;
  if (!drafting_) pause_.stop();
  builder_.run(
      tr("Rebuilding"), this,
      [live = *live_, edits = before_ ? Edits() : edits_, finish](const Progress& progress) {
        return live.with(edits, finish, progress);
      },
      [this, finish](LiveGraph next) {
        drafting_ = false;
        if (draftWaits_) rebuild(Finish::Draft);
        show(std::move(next), finish);
      });
}

void Editor::show(LiveGraph next, Finish finish) {
  live_ = std::move(next);
  const auto shown = std::dynamic_pointer_cast<const NodeGraphSystem>(document_.systems().current());
  Workspace workspace = workspace_;
  workspace.models = graphs()->site()->models;
  std::ranges::find(workspace.systems, kNodeGraphId, &SystemSlot::id)->ready = live_->system();
  const Document::Carry carry = [&](Item item) { return carryItem(*shown->graphs(), *graphs(), item); };
  document_.revise(std::move(workspace), shown ? carry : nullptr, finish == Finish::Draft);
  if (const EntityId added = std::exchange(toSelect_, {}); added && shown) {
    document_.select(nodeOfEntity(*graphs(), added));
  }
  emit rebuilt();
}

void Editor::reload(Workspace workspace) {
  std::optional<LiveGraph> fresh = liveGraphOf(workspace);
  if (!live_ || !fresh) {
    emit told(tr("Reloaded %1").arg(toQt(workspace.opened.name())));
    return document_.revise(std::move(workspace), {});
  }
  endDrag();
  const auto moveOver = [&](const Edits& edits) {
    return attachEdits(*workspace.level, anchorEdits(*workspace_.level, edits));
  };
  for (int index = 0; index < history_.count(); ++index) {
    if (const auto* step = dynamic_cast<const Step*>(history_.command(index)))
      step->other = moveOver(step->other).edits;
  }
  AttachedEdits attached = moveOver(edits_);
  const QString message =
      tr("Reloaded %1: %2. %3")
          .arg(toQt(workspace.opened.name()), toQt(describeChange(live_->original(), fresh->original())),
               describeAttachment(attached));
  workspace_ = std::move(workspace);
  live_ = std::move(fresh);
  toSelect_ = {};
  take(std::move(attached.edits));
  emit told(message.trimmed());
}

QString describeAttachment(const AttachedEdits& attached) {
  QStringList sentences;
  const auto say = [&](std::size_t count, const char* noun, const QString& sentence) {
    if (count > 0) sentences << sentence.arg(toQt(counted(count, noun)));
  };
  say(attached.adopted, "edit", Editor::tr("The map now has %1 itself."));
  say(attached.orphaned, "changed node", Editor::tr("Kept as added, because the original is gone: %1."));
  say(attached.lost, "what-if", Editor::tr("Dropped, because the entity is gone: %1."));
  return sentences.join(' ');
}

}  // namespace nodescope
