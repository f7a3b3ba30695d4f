#include "core/saves/SavedPosition.h"

#include "core/saves/Fact.h"

namespace tsumiki::core {
namespace {

constexpr char16_t kDone = u'-';
constexpr char16_t kToDo = u'+';

/// In the order of `Verb`.
constexpr std::array kVerbWords{u"say",        u"ask",   u"set",    u"add",  u"if",     u"chance", u"wait",
                                u"run",        u"call",  u"remove", u"hide", u"show",   u"spawn",  u"move",
                                u"clip",       u"look",  u"raise",  u"go",   u"launch", u"hurt",   u"heal",
                                u"checkpoint", u"save",  u"win",    u"lose", u"sound",  u"music",  u"picture",
                                u"camera",     u"shake", u"effect", u"jump", u"end"};
static_assert(kVerbWords.size() == static_cast<std::size_t>(Verb::End) + 1);

bool onlyJoinsBlocks(const Action& action)
{
    return action.verb == Verb::Jump || action.verb == Verb::End;
}

Name signatureOf(const Action& action)
{
    // A `run`'s value is a place in a list, which changes as others are added.
    const int value = action.verb == Verb::Run ? 0 : action.value;
    return kVerbWords.at(static_cast<std::size_t>(action.verb)) + Name(u"/")
        + numeralOf(checksumOf(action.subject, action.object, value, action.conditions, action.speech));
}

/// For each action, whether the event can get to it from `next`. No jump leads backward.
std::vector<bool> actionsReachedFrom(const Event& event, int next)
{
    std::vector<bool> isReached(event.actions.size() + 1);
    for (int index = std::max(next, 0); index < std::ssize(event.actions); ++index) {
        const Action& action = event.actions[index];
        if (index != next && !isReached[index])
            continue;
        isReached[index] = true;
        if (!onlyJoinsBlocks(action))
            isReached[index + 1] = true;
        for (const int target : action.targets)
            isReached[target] = true;
    }
    return isReached;
}

} // namespace

std::vector<Name> marksOf(const Event& event, int next)
{
    const std::vector<bool> isToDo = actionsReachedFrom(event, next);
    std::vector<Name> marks;
    for (int index = 0; index < std::ssize(event.actions); ++index) {
        // One in a later branch is neither.
        const char16_t state = isToDo[index] ? kToDo : index < next ? kDone : u' ';
        marks.push_back(state + signatureOf(event.actions[index]));
    }
    return marks;
}

void markAsDone(Name& mark)
{
    mark.front() = kDone;
}

Position positionIn(const Event& event, const std::vector<Name>& marks)
{
    const std::vector<Action>& actions = event.actions;
    std::vector<Name> signatures(actions.size());
    std::transform(actions.begin(), actions.end(), signatures.begin(), signatureOf);
    const auto signatureIn = [](const Name& mark) { return mark.empty() ? mark : mark.substr(1); };
    Position position{.isUnchanged = std::equal(
                          marks.begin(), marks.end(), signatures.begin(), signatures.end(),
                          [&](const Name& mark, const Name& signature) { return signatureIn(mark) == signature; })};

    // Actions are paired in order: first those that say the same, and then those that only have the same verb.
    std::vector<char16_t> states(actions.size());
    std::vector<bool> isPaired(marks.size());
    for (const bool isByVerb : {false, true}) {
        const auto keyOf
            = [&](const Name& signature) { return isByVerb ? signature.substr(0, signature.find(u'/')) : signature; };
        std::multimap<Name, std::size_t> unpaired;
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            if (!isPaired[mark])
                unpaired.emplace(keyOf(signatureIn(marks[mark])), mark);
        }
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const Name key = keyOf(signatures[index]);
            const auto found = unpaired.lower_bound(key);
            if (states[index] != 0 || onlyJoinsBlocks(actions[index]) || found == unpaired.end() || found->first != key)
                continue;
            states[index] = marks[found->second].front();
            isPaired[found->second] = true;
            position.likeness += isByVerb ? 1 : 2;
            unpaired.erase(found);
        }
    }

    int& next = position.next;
    next = static_cast<int>(std::find(states.begin(), states.end(), kToDo) - states.begin());
    if (next == std::ssize(states)) {
        next = static_cast<int>(states.rend() - std::find(states.rbegin(), states.rend(), kDone));
    } else {
        const auto isPutIn = [&](int index) {
            return states[index] == 0 && !onlyJoinsBlocks(actions[index]) && actions[index].targets.empty();
        };
        while (next > 0 && isPutIn(next - 1))
            --next;
    }
    for (int index = next; index < std::ssize(states); ++index) {
        if (states[index] == kDone && actions[index].targets.empty())
            position.done.push_back(index);
    }
    return position;
}

} // namespace tsumiki::core
