#include "core/match/WorldBytes.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

namespace {

/// Changes every number, flag and text inside a value in turn, and notes those that leave the hash as it was. An empty
/// list is given an item, so that its fields are tried too.
class FieldChanger {
public:
    explicit FieldChanger(core::MatchState& state) : m_state(state) { change(state, "state"); }

    int count = 0;
    QStringList unnoticed;

private:
    template<typename Value, typename Edit> void tryEdit(Value& value, const QString& path, Edit edit)
    {
        const Value before = value;
        const std::uint64_t hash = core::hashOf(m_state);
        edit();
        ++count;
        if (core::hashOf(m_state) == hash)
            unnoticed << path;
        value = before;
    }

    template<typename Value> void change(Value& value, const QString& path)
    {
        if constexpr (core::IsNumber<Value>) {
            tryEdit(value, path, [&] { value = static_cast<Value>(static_cast<std::int64_t>(value) ^ 1); });
        } else {
            int index = 0;
            using core::fieldsOf;
            std::apply([&](auto&... fields) { (change(fields, fill("%1.%2", path, index++)), ...); }, fieldsOf(value));
        }
    }
    void change(core::Name& text, const QString& path)
    {
        tryEdit(text, path, [&] { text += u'x'; });
    }
    void change(core::Words& words, const QString& path)
    {
        for (const char16_t* language : {u"en", u"ja", u"fr"})
            tryEdit(words, path, [&] { words.set(language, words.in(language) + u'x'); });
    }
    template<std::size_t Count> void change(std::bitset<Count>& bits, const QString& path)
    {
        tryEdit(bits, path, [&] { bits.flip(Count - 1); });
    }
    template<typename Item, std::size_t Count> void change(std::array<Item, Count>& items, const QString& path)
    {
        for (Item& item : items)
            change(item, path);
    }
    template<typename Item> void change(std::optional<Item>& item, const QString& path)
    {
        tryEdit(item, path, [&] { item = item ? std::nullopt : std::optional(Item()); });
        change(item ? *item : item.emplace(), path);
    }
    template<typename Item> void change(std::vector<Item>& items, const QString& path)
    {
        tryEdit(items, path, [&] { items.emplace_back(); });
        change(items.emplace_back(), path);
    }
    template<typename Item> void change(std::map<int, Item>& items, const QString& path)
    {
        tryEdit(items, path, [&] { items[-7]; });
        change(items[-7], path);
    }

    template<typename Item> void change(std::map<core::Name, Item>& items, const QString& path)
    {
        tryEdit(items, path, [&] { items[u"new"]; });
        change(items[u"new"], path);
    }

    void change(core::NamedValues& values, const QString& path)
    {
        tryEdit(values, path, [&] { values[u"new"] = u"text"; });
    }

    // These write themselves.
    void change(core::Variables& variables, const QString& path)
    {
        tryEdit(variables, path, [&] { variables.set(u"new", 1); });
        tryEdit(variables, path, [&] { variables.set(core::kScore, u"0"); });
    }
    void change(core::Explored& explored, const QString& path)
    {
        tryEdit(explored, path, [&] { explored.visit(0, {40, 40}); });
    }
    void change(core::MapMemories& memory, const QString& path)
    {
        change(memory.edit(0), path);
        change(memory.editSeat(1), path);
    }
    void change(core::Entities& entities, const QString& path)
    {
        for (int column = 0; column < static_cast<int>(core::Column::Count); ++column)
            change(entities.at(static_cast<core::Column>(column), 0), fill("%1 column %2", path, column));
        tryEdit(entities, path + " ids", [&] { entities.restartIds(); });
        tryEdit(entities, path + " kinds", [&] { entities.kindNamed(u"new"); });
    }
    void change(core::Ground& ground, const QString& path)
    {
        for (const core::Layer layer : {core::Layer(), core::Layer{core::Layer::Paint}})
            tryEdit(ground, path, [&] { ground.paste(layer, {9, 9}, core::Grid(1, 1, 1)); });
    }

    core::MatchState& m_state;
};

} // namespace

class HashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldOfTheStateChangesIt()
    {
        NativeMatch match(Yard{});
        const FieldChanger changer(match.wait(3).world);
        QCOMPARE(changer.unnoticed, QStringList());
        QVERIFY2(changer.count > 200, qPrintable(QString::number(changer.count)));
    }

    void aCellThatNothingHasReachedChangesIt()
    {
        Yard other;
        other.project.maps[kFirstMapName].editHeights().set({0, 0}, 1);
        QVERIFY(core::hashOf(NativeMatch(Yard()).world) != core::hashOf(NativeMatch(other).world));
    }

    void twoMapsThatAreAlikeAreToldApart()
    {
        const auto hashOn = [](const char* map) {
            Yard game("[]", toBytes({{"startMap", map}}));
            return core::hashOf(NativeMatch(game.another("a", "[]").another("b", "[]")).world);
        };
        QVERIFY(hashOn("a") != hashOn("b"));
    }
};

TSUMIKI_TEST(HashTest)
#include "HashTest.moc"
