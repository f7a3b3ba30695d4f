#include "editor/events/LineCommands.h"

#include "common/JsonText.h"
#include "editor/edits/EventEdits.h"
#include "editor/edits/ExpressionParts.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/CommandPalette.h"
#include "editor/widgets/Dialogs.h"
#include "editor/writing/PastedScript.h"
#include "project/migrate/Migrations.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace tsumiki {
namespace {

/// The menu's choice, by its place among the `entries`. Their keys and English names find them in any language.
std::optional<std::size_t> askAmong(const QString& title, const std::vector<std::array<const char*, 3>>& entries,
                                    QWidget* parent)
{
    QObject holder;
    std::vector<CommandPalette::Entry> offered;
    for (const auto& [key, label, group] : entries) {
        offered.push_back({new QAction(Text::tr(label), &holder), group ? Text::tr(group) : QString(), false, label});
        offered.back().action->setObjectName(key);
        offered.back().action->setData(static_cast<int>(offered.size()) - 1);
    }
    const QAction* chosen = CommandPalette(title, offered, parent).ask();
    return chosen ? std::optional<std::size_t>(chosen->data().toInt()) : std::nullopt;
}

/// An entry of the menu that makes an ordinary action on the variable of an item or a quest.
struct ItemShortcut {
    const char* key;
    const char* label;
    Json action;
};

std::vector<ItemShortcut> itemShortcutsFor(const Settings& settings)
{
    const auto firstOf
        = [](const auto& records) { return targetOf({.sort = Term::Sort::Variable, .name = records.begin()->first}); };
    std::vector<ItemShortcut> all;
    if (!settings.items.empty()) {
        all.push_back(
            {"give-item", QT_TRANSLATE_NOOP("Text", "Give an item"), {{"add", firstOf(settings.items)}, {"value", 1}}});
        all.push_back({"take-item",
                       QT_TRANSLATE_NOOP("Text", "Take an item away"),
                       {{"add", firstOf(settings.items)}, {"value", -1}}});
    }
    if (!settings.quests.empty())
        all.push_back({"move-quest",
                       QT_TRANSLATE_NOOP("Text", "Move a quest on"),
                       {{"set", firstOf(settings.quests)}, {"value", 1}}});
    return all;
}

LineSort sortOfLines(const Json& lines)
{
    return lines[0].contains("on") ? LineSort::Event : lines[0].contains("text") ? LineSort::Choice : LineSort::Action;
}

} // namespace

LineCommands::LineCommands(Document& document, EventTree& tree) : m_document(document), m_tree(tree)
{
    const auto offer
        = [this](const char* name, const QString& text, const QKeySequence& keys, const std::function<void()>& act) {
              QAction* action = makeAction(this, name, text, keys);
              action->setShortcutContext(Qt::WidgetShortcut);
              connect(action, &QAction::triggered, this, act);
              m_tree.addAction(action);
              return action;
          };
    const auto adding = [this](LineSort sort) {
        return [this, sort] {
            if (const std::optional<Gap> gap = m_tree.gapFor(sort))
                addAt(*gap);
        };
    };
    const auto moving = [this](bool isDownward) {
        return [this, isDownward] {
            const EventPath line = m_tree.selectedLines().front();
            move(line, neighbouringGap(events(), line, isDownward));
        };
    };
    const auto remove = [this] {
        Json changed = events();
        removeLines(changed, m_tree.selectedLines());
        apply(changed, tr("Delete"));
    };
    m_addEvent = offer("add-event", tr("Add an event…"), Qt::Key_E, adding(LineSort::Event));
    m_addAction = offer("add", tr("Add an action…"), Qt::Key_A, adding(LineSort::Action));
    m_addAction->setObjectName("add-action");
    m_needLines = {offer("up", tr("Move up"), Qt::CTRL | Qt::Key_Up, moving(false)),
                   offer("down", tr("Move down"), Qt::CTRL | Qt::Key_Down, moving(true)),
                   offer("delete", tr("Delete"), QKeySequence::Delete, remove),
                   offer("cut-lines", tr("Cut"), QKeySequence::Cut,
                         [this, remove] {
                             copy();
                             remove();
                         }),
                   offer("copy-lines", tr("Copy"), QKeySequence::Copy, [this] { copy(); })};
    m_paste = offer("paste-lines", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    m_preview = offer("play", tr("Preview"), Qt::Key_P, [this] {
        if (const std::optional<EventPath> line = m_tree.currentLine(); line && m_owner)
            Q_EMIT previewWanted(*m_owner, sceneOrEventOf(events(), *line));
    });
    m_preview->setObjectName("preview-event");
    m_preview->setToolTip(tr("Play this scene or event from its start (P)"));
    offer("fold-all", tr("Fold all"), {}, [this] { m_tree.foldAll(true); });
    offer("unfold-all", tr("Unfold all"), {}, [this] { m_tree.foldAll(false); });
    setOwner(std::nullopt);
    tree.setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&tree, &EventTree::dragged, this, [this](const EventPath& line, const Gap& gap) { move(line, gap); });
}

QList<QAction*> LineCommands::toolActions() const
{
    return {m_addEvent, m_addAction, nullptr, m_needLines[0], m_needLines[1], m_needLines[4], m_paste, m_needLines[2]};
}

QAction* LineCommands::commandFor(const QKeyEvent& press) const
{
    for (QAction* action : {m_addEvent, m_addAction, m_preview}) {
        if (action->shortcut() == QKeySequence(press.keyCombination()))
            return action;
    }
    return nullptr;
}

void LineCommands::setOwner(const std::optional<EventOwner>& owner)
{
    m_owner = owner;
    m_addEvent->setEnabled(owner && m_tree.gapFor(LineSort::Event).has_value());
    m_addAction->setEnabled(owner && m_tree.gapFor(LineSort::Action).has_value());
    m_preview->setEnabled(owner && m_tree.currentLine().has_value());
    m_paste->setEnabled(owner.has_value());
    for (QAction* action : m_needLines)
        action->setEnabled(owner && !m_tree.selectedLines().empty());
}

void LineCommands::addAt(const Gap& gap)
{
    const LineSort sort = sortOfList(gap.list);
    const Json before = events();
    std::optional<Json> line = sort == LineSort::Event ? askForEvent()
        : sort == LineSort::Action                     ? askForAction()
                                                       : freshChoice({});
    // Another program may have saved the project while the menu was open.
    if (!line || events() != before)
        return;
    keepLastSpeaker(*line, before, gap);
    // After an event, the keyboard stays with the sentences, since its first action comes next.
    if (insert(gap, Json::array({*line}), tr("Add")) && sort != LineSort::Event)
        Q_EMIT added();
}

Json LineCommands::events() const
{
    return eventsOf(m_document.project(), m_owner.value_or(EventOwner()));
}

bool LineCommands::apply(const Json& events, const QString& undoText, const std::optional<EventPath>& selection)
{
    if (!m_owner
        || !succeeded(changeEvents(m_document, *m_owner, events, undoText), &m_tree, tr("Nothing was changed.")))
        return false;
    if (selection)
        m_tree.select({EventTree::Entry::Sort::Line, *selection});
    return true;
}

bool LineCommands::insert(const std::optional<Gap>& gap, const Json& lines, const QString& undoText)
{
    if (!gap)
        return false;
    Json changed = events();
    const EventPath last = insertLines(changed, *gap, lines);
    return apply(changed, undoText, last);
}

std::optional<Json> LineCommands::askForEvent()
{
    using enum TriggerType::Subjects;
    const EventOwner::Sort sort = m_owner.value_or(EventOwner()).sort;
    const auto needed = sort == EventOwner::Sort::Map || sort == EventOwner::Sort::Game ? Maps
        : sort == EventOwner::Sort::Material                                            ? Materials
                                                                                        : Things;
    std::vector<std::array<const char*, 3>> entries;
    for (const TriggerType& type : triggerTypes()) {
        if (type.subjects >= needed)
            entries.push_back({type.key, type.label, nullptr});
    }
    const std::optional<std::size_t> chosen = askAmong(tr("Add an event"), entries, &m_tree);
    return chosen ? std::optional(freshEvent(m_document.project(), entries[*chosen][0])) : std::nullopt;
}

std::optional<Json> LineCommands::askForAction()
{
    std::vector<std::array<const char*, 3>> entries;
    const std::vector<ItemShortcut> shortcuts = itemShortcutsFor(m_document.project().settings);
    for (const ActionType& type : actionTypes()) {
        if (!type.is<core::action::Call>() || m_document.project().files.contains(kRulesFile))
            entries.push_back({type.key, type.label, type.group});
    }
    const std::size_t plainCount = entries.size();
    for (const ItemShortcut& shortcut : shortcuts)
        entries.push_back({shortcut.key, shortcut.label, QT_TRANSLATE_NOOP("Text", "Items")});
    const std::optional<std::size_t> chosen = askAmong(tr("Add an action"), entries, &m_tree);
    if (!chosen)
        return std::nullopt;
    if (*chosen >= plainCount)
        return std::optional<Json>(std::in_place, shortcuts[*chosen - plainCount].action);
    const Result<Json> action = freshAction(m_document.project(), m_owner.value_or(EventOwner()),
                                            *actionTypeOf({{entries[*chosen][0], nullptr}}));
    return succeeded(action, &m_tree, tr("Nothing was added.")) ? std::optional(*action) : std::nullopt;
}

void LineCommands::move(const EventPath& line, const std::optional<Gap>& gap)
{
    Json changed = events();
    if (const std::optional<EventPath> moved = gap ? moveLine(changed, line, *gap) : std::nullopt)
        apply(changed, tr("Move a line"), moved);
}

Json LineCommands::selection() const
{
    const Json all = events();
    const std::vector<EventPath> paths = m_tree.selectedLines();
    Json lines = Json::array();
    for (const EventPath& path : paths) {
        if (sortOfLine(path) == sortOfLine(paths.front()))
            lines.push_back(all[path]);
    }
    return lines;
}

/// As text, so that events can be passed around outside the studio too.
void LineCommands::copy()
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(formatJson(selection())));
}

void LineCommands::paste()
{
    // What does not begin as JSON does is a script.
    static const QRegularExpression copiedLines(R"(\A\s*(\[\s*[]{]|\{\s*["}]))");
    const QString text = QGuiApplication::clipboard()->text();
    Json lines = text.contains(copiedLines) ? parseJsonWithEvents(text.toUtf8()).value_or(Json())
                                            : messagesOfScript(m_document.project(), text);
    if (lines.is_object())
        lines = Json::array({lines});
    migrateEvents(lines);
    if (!lines.is_array() || lines.empty() || !lines[0].is_object())
        return showError(&m_tree, tr("Nothing was changed."),
                         tr("The clipboard holds no events or actions. Copy some first."));
    const std::optional<Gap> gap = m_tree.gapFor(sortOfLines(lines));
    if (!gap)
        return showError(&m_tree, tr("Nothing was changed."),
                         tr("That cannot go here. An action goes into an event, and a choice into a question."));
    insert(gap, lines, tr("Paste"));
}

} // namespace tsumiki
