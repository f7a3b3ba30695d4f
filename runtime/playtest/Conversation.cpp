#include "playtest/Conversation.h"

#include "playtest/Gains.h"
#include "playtest/ItemMoves.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace tsumiki::playtest {
namespace {

constexpr int kMostQuestions = 800;
/// Enough for every way through an ordinary talk.
constexpr int kLeastQuestions = 20;
constexpr std::size_t kMostEndings = 3;
constexpr int kQuestionsAnAim = 10;
/// Between two messages of one event.
constexpr int kLongestPause = 2 * core::kTicksPerSecond;

bool isAsking(const core::World& world)
{
    const core::Dialogue::Message* message = world.dialogue.shown();
    return message && (message->isShop || message->isTyped || !message->speech.choices.empty());
}

/// A best-first search of the answers, in matches that do not stop to read. Which variable is the foe's health is not
/// known, so it goes by an aim that is drawn at random: some variables are to fall, and others to last. An aim that
/// gets nowhere is soon replaced.
class ConversationSearch {
public:
    ConversationSearch(const Rollout& rollout, const Hopes& hopes, core::Random& random, std::int64_t& ticks)
        : m_rollout(rollout), m_start(rollout.world()), m_hopes(hopes), m_random(random), m_ticks(ticks)
    {
    }

    Endings run()
    {
        addQuestion(m_start, {});
        for (int asked = 0, idle = 0; !m_open.empty() && asked < kMostQuestions; ++asked) {
            if (asked >= kLeastQuestions && !m_endings.empty() && m_endings.front().first >= Hopes::kGoodEnough)
                break;
            if (++idle > kQuestionsAnAim) {
                m_aim.clear();
                m_record.reset();
                m_caution = 1 << (2 * m_random.below(3));
                idle = 0;
                for (Question* each : m_open)
                    each->score = scoreOf(*each);
            }
            const auto best = std::ranges::max_element(m_open, {}, &Question::score);
            Question& question = **best;
            m_open.erase(best);
            if (!m_record || question.score > *m_record) {
                m_record = question.score;
                idle = 0;
            }
            answer(question);
        }
        Endings endings{.canKill = m_canKill};
        for (const auto& [merit, line] : m_endings)
            endings.all.push_back(replayed(line));
        return endings;
    }

private:
    struct Question;
    /// An answer, and the ticks of waiting that follow it.
    struct Answer {
        const Question* to = nullptr;
        Gesture gesture = {};
        int pause = 0;
    };
    /// How far a variable is from where it began, in thousandths.
    struct Shift {
        Digest variable = 0;
        int amount = 0;
        /// Whether it is likelier to be the foe's than the hero's.
        bool isPassing = false;
    };
    struct Question {
        std::optional<core::World> world;
        Answer cameBy;
        std::vector<Shift> shifts = {};
        /// Of health, in thousandths.
        int loss = 0;
        /// By the present aim.
        std::int64_t score = 0;
    };

    void tick(core::World& world, const Gesture& gesture)
    {
        perform(world, gesture);
        m_ticks += 1 + world.queue.skippedTicks;
    }

    /// Through scenes and plain messages.
    void hurry(core::World& world)
    {
        constexpr int most = 300;
        for (int count = 0; count < most && !isAsking(world) && world.flow.phase() != core::Phase::Over
             && (world.dialogue.shown() || core::isInScene(world));
             ++count)
            tick(world, {.talks = world.dialogue.shown() != nullptr, .skips = core::isInScene(world)});
    }

    /// Waits for the event that is speaking to go on, if it soon does. Returns for how long.
    int waitOut(core::World& world)
    {
        const auto isGoingOn = [this](const core::World& each) {
            const auto isSpeaker = [this](const core::Run& run) { return run.voice == m_start.dialogue.shown()->run; };
            return !each.dialogue.shown() && each.flow.phase() != core::Phase::Over
                && std::ranges::any_of(each.events.runs, isSpeaker);
        };
        if (!isGoingOn(world))
            return 0;
        core::World later = world;
        for (int pause = 1; pause <= kLongestPause; ++pause) {
            tick(later, {});
            hurry(later);
            if (!isGoingOn(later)) {
                world = std::move(later);
                return pause;
            }
        }
        return 0;
    }

    void answer(Question& question)
    {
        constexpr int ticksOfCopy = 6;
        const core::World asking = *std::exchange(question.world, std::nullopt);
        const GoalAnalysis& goals = m_rollout.goals();
        const bool isShop = asking.dialogue.shown()->isShop;
        for (const Gesture& gesture :
             isShop ? std::vector{nextTrade(asking, goals, wish(asking))} : answersTo(asking, goals)) {
            m_ticks += ticksOfCopy;
            core::World world = asking;
            tick(world, gesture);
            hurry(world);
            const Answer given{&question, gesture, waitOut(world)};
            if (hasDied(m_start, world))
                m_canKill = true;
            else if (isAsking(world) && !isWon(world))
                addQuestion(world, given);
            else
                addEnding(world, given);
        }
    }

    /// Just one is bought.
    std::optional<int> wish(const core::World& world) const
    {
        const core::Name item = m_hopes.purchase ? world.blueprint().items[*m_hopes.purchase].name : core::Name();
        return world.variables[item] > m_start.variables[item] ? std::nullopt : m_hopes.purchase;
    }

    void addEnding(const core::World& world, const Answer& last)
    {
        const ProgressKey progress(world, m_rollout.goals());
        const std::int64_t outcome = static_cast<std::int64_t>(progress.whole);
        if (!m_seen.insert(digestOf({outcome, world.mapIndex, world.fights.seatWounds[0], isWon(world)})).second)
            return;
        const int merit = m_hopes.meritOf(world);
        m_endings.emplace(std::ranges::find_if(m_endings, [=](const auto& each) { return each.first < merit; }), merit,
                          last);
        if (m_endings.size() > kMostEndings)
            m_endings.pop_back();
    }

    void addQuestion(const core::World& world, const Answer& cameBy)
    {
        Question question{std::nullopt, cameBy};
        Digest state = measure(world, question) + pulseOf(world);
        for (const core::Run& run : world.events.runs) {
            if (run.state == core::Run::State::Speaking)
                state += digestOf({run.frame.event.event, run.frame.next, std::ssize(run.callers)});
        }
        if (!m_seen.insert(state).second)
            return;
        question.world = world;
        question.score = scoreOf(question);
        m_open.push_back(&m_questions.emplace_back(std::move(question)));
    }

    /// Fills in the question's shifts and its loss. Returns what tells its amounts from any others.
    Digest measure(const core::World& world, Question& question) const
    {
        const GoalAnalysis& goals = m_rollout.goals();
        const int wounds = world.fights.seatWounds[0] - m_start.fights.seatWounds[0];
        const int health = std::max(core::healthOf(m_start, m_rollout.slot()), 1);
        question.loss = static_cast<int>(std::int64_t{kWhole} * wounds / health);
        Digest state = digestOf({wounds});
        const auto compare = [&](Digest variable, const core::Value* was, const core::Value* is, bool isPassing) {
            if ((was ? *was : core::Value()) == (is ? *is : core::Value()))
                return;
            const std::int64_t from = was ? core::numberIn(*was) : 0;
            const std::int64_t to = is ? core::numberIn(*is) : 0;
            const std::int64_t text = is ? core::Variables::hashOf(core::textOf(*is)) : 0;
            state += digestOf({static_cast<std::int64_t>(variable), text});
            const std::int64_t scale = std::max<std::int64_t>(std::abs(from), 20);
            question.shifts.push_back(
                {variable, static_cast<int>(std::clamp(to - from, -scale, scale) * kWhole / scale), isPassing});
        };
        for (const Counter& counter : goals.counters().all()) {
            const core::Value* was = m_start.variables.valueOf(counter.name);
            compare(core::Variables::hashOf(counter.name), was, world.variables.valueOf(counter.name),
                    counter.isScratch);
        }
        const auto compareOwn = [&](core::Subject subject, const core::NamedValues& old, const core::NamedValues& now) {
            for (const auto& [name, value] : now) {
                compare(digestOf({subject, core::Variables::hashOf(name)}),
                        old.contains(name) ? &old.at(name) : nullptr, &value, subject > 0);
            }
        };
        compareOwn(core::kMapItself, m_start.memory.ofSeat(0).variables, world.memory.ofSeat(0).variables);
        for (const auto& [subject, thing] : world.memory.of(m_start.mapIndex).things)
            compareOwn(subject, m_start.memory.of(m_start.mapIndex, subject).variables, thing.variables);
        for (const auto& [slot, fighter] : world.fights.fighters) {
            const core::Value was = std::int64_t{core::maxHealthOf(world, slot)};
            const core::Value is = core::numberIn(was) - fighter.wounds;
            if (world.entities.holds(slot, fighter.id) && !world.entities.isPlayed(slot))
                compare(digestOf({fighter.id}), &was, &is, true);
        }
        return state;
    }

    std::int64_t scoreOf(const Question& question)
    {
        std::int64_t score = -std::int64_t{m_caution} * question.loss;
        for (const Shift& shift : question.shifts) {
            const auto [entry, isNew] = m_aim.try_emplace(shift.variable);
            if (isNew)
                entry->second = drawWeight(shift);
            score += std::int64_t{entry->second} * shift.amount;
        }
        return score;
    }

    /// Less than 0 for a variable that is to fall.
    int drawWeight(const Shift& shift)
    {
        const int roll = m_random.below(10);
        if (roll < (shift.isPassing && shift.amount < 0 ? 6 : 2))
            return -kBoldest;
        return roll < 7 && shift.amount > 0 ? 0 : shift.amount > 0 ? kBoldest : m_caution;
    }

    Rollout replayed(const Answer& last) const
    {
        std::vector<const Answer*> answers;
        for (const Answer* each = &last; each->to; each = &each->to->cameBy)
            answers.push_back(each);
        std::ranges::reverse(answers);
        Rollout rollout = m_rollout;
        for (const Answer* each : answers) {
            for (int tick = 0; tick < kTicksToThink; ++tick)
                rollout.tick({});
            rollout.act(each->gesture);
            for (int tick = 0; tick < each->pause; ++tick)
                rollout.act({});
        }
        return rollout;
    }

    static constexpr int kWhole = 1000;
    static constexpr int kBoldest = 16;

    const Rollout& m_rollout;
    const core::World& m_start;
    const Hopes& m_hopes;
    core::Random& m_random;
    std::int64_t& m_ticks;
    std::deque<Question> m_questions;
    std::vector<Question*> m_open;
    std::unordered_set<Digest> m_seen;
    /// With their merits, the best first.
    std::vector<std::pair<int, Answer>> m_endings;
    bool m_canKill = false;
    /// The weight of each variable, that of a loss, and the best score by them so far.
    std::map<Digest, int> m_aim;
    int m_caution = kBoldest;
    std::optional<std::int64_t> m_record;
};

} // namespace

std::vector<Gesture> answersTo(const core::World& world, const GoalAnalysis& goals)
{
    const core::Dialogue::Message& message = *world.dialogue.shown();
    std::vector<Gesture> answers;
    if (message.speech.choices.empty()) {
        std::ranges::transform(goals.passwords().toTry(world), std::back_inserter(answers),
                               [](const core::Name& text) { return Gesture{.talks = true, .typed = text}; });
    }
    for (int choice = 1; choice <= std::ssize(message.speech.choices); ++choice)
        answers.push_back({.choice = static_cast<std::int8_t>(choice)});
    return answers;
}

Endings converse(const Rollout& rollout, const Hopes& hopes, core::Random& random, std::int64_t& ticks)
{
    return ConversationSearch(rollout, hopes, random, ticks).run();
}

} // namespace tsumiki::playtest
