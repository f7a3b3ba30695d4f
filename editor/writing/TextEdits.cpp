#include "editor/writing/TextEdits.h"

#include "editor/edits/EventEdits.h"
#include "editor/edits/EventLines.h"
#include "editor/edits/Things.h"

namespace tsumiki {

void changeText(Document& document, const GameText& text, const QString& undoText, int gesture)
{
    const QString map = text.map();
    Project part;
    if (map.isEmpty())
        part.settings = document.project().settings;
    else
        part.maps[map] = *document.map(map);
    putTexts(part, {text});
    if (map.isEmpty())
        document.editSettings([&](Settings& settings) { settings = part.settings; }, undoText, gesture);
    else if (text.owner && text.owner->sort == EventOwner::Sort::Thing)
        document.changeThings(map, putting({part.maps[map].things().at(text.owner->thing)}), undoText, gesture);
    else
        document.putMap(map, part.maps[map], undoText, gesture);
}

void changeTexts(Document& document, const std::vector<GameText>& texts, const QString& undoText)
{
    document.editProject([&](Project& project) { putTexts(project, texts); }, undoText);
}

Result<std::string> addActionsAfter(Document& document, const GameText& line, const Json& actions,
                                    const QString& undoText)
{
    const EventOwner owner = line.owner.value_or(EventOwner());
    const EventPath part(line.part());
    const Gap gap = line.sort == GameText::Sort::Choice ? Gap{part / "do", 0}
                                                        : Gap{part.parent_pointer(), gapBefore(part).index + 1};
    Json events = eventsOf(document.project(), owner);
    const EventPath last = insertLines(events, gap, actions);
    return changeEvents(document, owner, events, undoText).map([&] { return last.to_string(); });
}

bool isPlainMessage(const GameText& text)
{
    return text.sort == GameText::Sort::Message && EventPath(text.path).back() == core::action::Say::kKey;
}

Result<> removeMessage(Document& document, const GameText& message, const QString& undoText)
{
    const EventOwner owner = message.owner.value_or(EventOwner());
    Json events = eventsOf(document.project(), owner);
    removeLines(events, {EventPath(message.part())});
    return changeEvents(document, owner, events, undoText);
}

} // namespace tsumiki
