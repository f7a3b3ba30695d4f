#include "core/saves/SavedPosition.h"

#include "core/saves/SavedNames.h"

namespace tsumiki::core {
namespace {

constexpr char16_t kDone = u'-';
constexpr char16_t kToDo = u'+';

bool onlyJoinsBlocks(const Step& step)
{
    return std::holds_alternative<action::Flow>(step.action);
}

Name signatureOf(const Step& step)
{
    return visitAction([](const auto& each) { return keyOf(each) + u'/' + numeralOf(checksumOf(each)); }, step.action);
}

/// For each action, whether the event can get to it from `next`. A loop counts as if this were its last time round.
std::vector<bool> actionsReachedFrom(const Event& event, int next)
{
    std::vector<bool> isReached(event.steps.size() + 1);
    for (int index = std::max(next, 0); index < std::ssize(event.steps); ++index) {
        const Step& step = event.steps[index];
        if (index != next && !isReached[index])
            continue;
        isReached[index] = true;
        if (!onlyJoinsBlocks(step))
            isReached[index + 1] = true;
        for (const int target : step.targets)
            isReached[target] = true;
    }
    return isReached;
}

} // namespace

std::vector<Name> marksOf(const Event& event, int next)
{
    const std::vector<bool> isToDo = actionsReachedFrom(event, next);
    std::vector<Name> marks;
    for (int index = 0; index < std::ssize(event.steps); ++index) {
        // One in a later branch is neither.
        const char16_t state = isToDo[index] ? kToDo : index < next ? kDone : u' ';
        marks.push_back(state + signatureOf(event.steps[index]));
    }
    return marks;
}

void markAsDone(Name& mark)
{
    mark.front() = kDone;
}

Position positionIn(const Event& event, const std::vector<Name>& marks)
{
    const std::vector<Step>& steps = event.steps;
    std::vector<Name> signatures(steps.size());
    std::transform(steps.begin(), steps.end(), signatures.begin(), signatureOf);
    const auto signatureIn = [](const Name& mark) { return mark.empty() ? mark : mark.substr(1); };
    const auto typeIn = [](const Name& signature) { return signature.substr(0, signature.find(u'/')); };
    const auto areAlike = [&](auto partOf) {
        const auto isSame
            = [&](const Name& mark, const Name& signature) { return partOf(signatureIn(mark)) == partOf(signature); };
        return std::equal(marks.begin(), marks.end(), signatures.begin(), signatures.end(), isSame);
    };
    Position position{.isUnchanged = areAlike([](const Name& signature) { return signature; })};

    // Actions are paired in order: first those that say the same, and then those that only have the same type.
    std::vector<char16_t> states(steps.size());
    std::vector<bool> isPaired(marks.size());
    bool isInOrder = true;
    for (const bool isByType : {false, true}) {
        const auto pairedBy = [&](const Name& signature) { return isByType ? typeIn(signature) : signature; };
        std::multimap<Name, std::size_t> unpaired;
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            if (!isPaired[mark])
                unpaired.emplace(pairedBy(signatureIn(marks[mark])), mark);
        }
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Name key = pairedBy(signatures[index]);
            const auto found = unpaired.lower_bound(key);
            if (states[index] != 0 || onlyJoinsBlocks(steps[index]) || found == unpaired.end() || found->first != key)
                continue;
            states[index] = marks[found->second].front();
            isPaired[found->second] = true;
            isInOrder = isInOrder && found->second == index;
            position.likeness += isByType ? 1 : 2;
            unpaired.erase(found);
        }
    }

    position.hasSameSteps = isInOrder && areAlike(typeIn);

    int& next = position.next;
    next = static_cast<int>(std::find(states.begin(), states.end(), kToDo) - states.begin());
    if (next == std::ssize(states)) {
        next = static_cast<int>(states.rend() - std::find(states.rbegin(), states.rend(), kDone));
    } else {
        const auto isPutIn = [&](int index) {
            return states[index] == 0 && !onlyJoinsBlocks(steps[index]) && steps[index].targets.empty();
        };
        while (next > 0 && isPutIn(next - 1))
            --next;
    }
    for (int index = next; index < std::ssize(states); ++index) {
        if (states[index] == kDone && steps[index].targets.empty())
            position.done.push_back(index);
    }
    return position;
}

} // namespace tsumiki::core
