#include "common/JsonText.h"
#include "editor/edits/EventEdits.h"
#include "editor/importing/AssetMonitor.h"
#include "project/actions/Followers.h"
#include "project/model/FileReferences.h"
#include "project/model/Pictures.h"
#include "project/model/VariableNames.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"

using namespace tsumiki;

namespace {

Project keptUpGame(int maps = 3)
{
    return largeGame({.maps = maps, .side = 16, .lines = 5 * maps, .variables = 4})
        .patch(Json::parse(R"({"namedEvents": {"greet": {"do": []}}, "items": {"potion": {}}})"))
        .project;
}

/// All that is kept up by file, as lines of text.
QStringList keptFactsOf(const Project& project)
{
    QStringList facts = variablesOf(project) + companionIdsOf(project);
    for (const std::vector<Reference>& references : {referencesIn(project), picturesIn(project)}) {
        for (const Reference& each : references)
            facts << fill("%1 %2 in %3, on %4, %5", static_cast<int>(each.what), each.name, each.text(), each.map,
                          int{each.writes});
    }
    const VariableNames names(project);
    facts << names.own() << names.unusual() << names.parametersOf("greet");
    const Audit audit(project, {});
    for (const Problem& slip : audit.advice)
        facts << slip.message;
    return facts + audit.messages();
}

class RandomEditor {
public:
    RandomEditor(Document& document, quint32 seed) : m_document(document), m_random(seed) {}

    void edit()
    {
        const std::vector<std::function<void()>> edits{
            [this] { writeEvents(); },
            [this] { writeEvents(); },
            [this] { writeEvents(); },
            [this] { rename(Named::Variable, variable(), variable()); },
            [this] { rename(Named::Map, mapName(), fill("place%1", m_random.bounded(4))); },
            [this] { renameAThing(); },
            [this] { removeAThing(); },
            [this] { setHealth(); },
            [this] { m_document.undoStack().undo(); },
            [this] { m_document.undoStack().undo(); },
            [this] { m_document.undoStack().redo(); },
            [this] { changeOnDisk(); },
        };
        pick(edits)();
    }

private:
    template<typename List> typename List::value_type pick(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    /// One needs backquotes, and so changes what the texts of other files mean.
    QString variable() { return pick(QStringList{"flag0", "flag1", "coins", "old key", "gift"}); }
    QString thingName() { return pick(QStringList{"villager-0", "statue", "dog"}); }
    QString mapName() { return pick(QMap(m_document.project().maps).keys()); }
    ThingId thingOn(const Map& map) { return pick(QList(map.things().begin(), map.things().end())).id; }

    Json events()
    {
        const std::vector<Json> lines{{{"set", variable()}, {"value", 1}},
                                      {{"say", fill("You have {%1}.", variable())}, {"face", "nobody.png"}},
                                      {{"run", "greet"}, {"with", {{"gift", 2}}}},
                                      {{"follow", pick(QStringList{thingName(), "self"})}},
                                      {{"go", mapName()}, {"at", thingName()}},
                                      {{"if", pick(QStringList{"coins > gift", "coins >"})}, {"do", Json::array()}},
                                      {{"call", "missing"}}};
        return Json::array({{{"on", "start"}, {"do", {pick(lines), pick(lines), pick(lines)}}}});
    }

    void writeEvents()
    {
        using enum EventOwner::Sort;
        const QString map = mapName();
        const std::vector<EventOwner> owners{{Map, map},         {Thing, map, thingOn(*m_document.map(map))},
                                             {Kind, "villager"}, {Named, "greet"},
                                             {Item, "potion"},   {Game}};
        must(changeEvents(m_document, pick(owners), events(), "Edit"));
    }

    void rename(Named what, const QString& from, const QString& to)
    {
        if (exists(m_document.project(), what, to))
            return;
        m_document.editProject([&](Project& project) { renameEverywhere(project, what, from, to); }, "Rename");
        QVERIFY(what == Named::Variable || usesOf(m_document.project(), what, from).empty());
    }

    void renameAThing()
    {
        const QString map = mapName();
        m_document.editProject(
            [&](Project& project) { renameThing(project, map, thingOn(project.maps.at(map)), thingName()); }, "Rename");
    }

    void removeAThing()
    {
        if (const QString map = mapName(); m_document.map(map)->things().size() > 1)
            m_document.changeThings(map, {{thingOn(*m_document.map(map)), std::nullopt}}, "Delete");
    }

    void setHealth()
    {
        m_document.editSettings(
            [&](Settings& settings) { settings.kinds["hero"].health = Stat::fromJson('`' + variable() + "` + 1"); },
            "Change");
    }

    void changeOnDisk()
    {
        must(saveAndWait(m_document));
        const QString name = mapName();
        Map map = *m_document.map(name);
        map.setEvents(events());
        must(writeFile(QDir(m_document.folder()).filePath(mapPath(name)), writeMap(map)));
        must(reloadAndWait(m_document));
        QCOMPARE(m_document.map(name)->events(), map.events());
    }

    Document& m_document;
    QRandomGenerator m_random;
};

} // namespace

class KeptUpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void afterAnyEditsWhatIsKeptIsWhatAFreshReadingGives()
    {
        for (quint32 seed = 0; seed < 4; ++seed) {
            const QTemporaryDir scratch;
            Document document;
            document.open(must(createProject(scratch.filePath("game"), keptUpGame())));
            RandomEditor editor(document, seed);
            for (int edit = 0; edit < 40; ++edit) {
                // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the editor changes the original
                const Project before = document.project();
                // Another thread is at work on the copy meanwhile, as the audit is.
                auto earlier = std::async(std::launch::async, keptFactsOf, before);
                editor.edit();
                const Project& now = document.project();
                QCOMPARE(keptFactsOf(now), keptFactsOf(must(projectFrom(filesOf(now)))));
                QCOMPARE(earlier.get(), keptFactsOf(must(projectFrom(filesOf(before)))));
                QCOMPARE(now.settings == before.settings, toJson(now.settings) == toJson(before.settings));
                QCOMPARE(now == before, filesOf(now) == filesOf(before));
            }
        }
    }

    void anEditReadsThroughOnlyItsOwnFile()
    {
        Document document;
        document.open({"unused", keptUpGame()});
        const auto filesReadAfter = [&](const std::function<void()>& edit) {
            const auto before = referencesByFile(document.project());
            edit();
            return std::ranges::count_if(referencesByFile(document.project()),
                                         [&](const auto& file) { return std::ranges::count(before, file) == 0; });
        };
        const auto writing = [&](const EventOwner& owner) {
            return [&document, owner] {
                const Json events = Json::parse(R"([{"on": "start", "do": [{"set": "old key", "value": 1}]}])");
                must(changeEvents(document, owner, events, "Edit"));
            };
        };
        QCOMPARE(filesReadAfter(writing({EventOwner::Sort::Named, "greet"})), 1);
        QCOMPARE(filesReadAfter(writing({EventOwner::Sort::Map, "map-1"})), 1);
        QCOMPARE(filesReadAfter([&] { document.setCells("map-2", {}, heightsFrom("9"), "Raise"); }), 0);
    }

    void settingsAreTheSameOnlyWhereTheyWouldBeWrittenTheSame()
    {
        const auto read = [](const char* kinds) {
            return must(settingsFrom({{"format", 3}, {"kinds", Json::parse(kinds)}}));
        };
        const Settings plain = read(R"({"a": {"speed": 5, "jump": 7}, "b": {}})");
        QVERIFY(plain == read(R"({"a": {"speed": 5, "jump": 7}, "b": {}})"));
        QVERIFY(plain != read(R"({"a": {"jump": 7, "speed": 5}, "b": {}})"));
        QVERIFY(plain != read(R"({"b": {}, "a": {"speed": 5, "jump": 7}})"));
        QVERIFY(plain != read(R"({"a": {"speed": 5, "jump": 7}, "b": {"note": 1}})"));
        Settings edited = read(R"({"a": {"speed": 6, "jump": 7}, "b": {}})");
        QVERIFY(plain != edited);
        edited.kinds["a"].speed = 5;
        QVERIFY(plain == edited);
    }

    void textIsParsedInOnePassToWhatTheLibraryMakesOfIt()
    {
        for (const QByteArray& text :
             {QByteArray(R"({"b": 1, "a": [[], {}, [null, true]], "b": {"c": -2, "d": 1e3, "": "\u3042"}})"),
              QByteArray("18446744073709551615"), writeSettings(keptUpGame().settings)})
            QCOMPARE(toBytes(must(parseJson(text))), toBytes(Json::parse(text)));
    }

    void amongManyMapsEachThatCannotBeReadIsReportedAndLeftAlone()
    {
        const QTemporaryDir scratch;
        const QDir folder(must(createProject(scratch.filePath("game"), keptUpGame(20))).path());
        for (const char* name : {"map-7", "map-12"})
            must(writeFile(folder.filePath(mapPath(name)), R"({"heights": [[0,)"));
        Document document;
        document.open(must(ProjectFolder::open(folder.path())));
        QCOMPARE(document.disk().unreadablePaths(), QStringList({"maps/map-12.json", "maps/map-7.json"}));
        VERIFY_CONTAINS(document.disk().unreadable().at("maps/map-7.json"), "maps/map-7.json: line 1");
        QCOMPARE(document.project().maps.size(), 18U);

        document.editProject([](Project& project) { renameEverywhere(project, Named::Variable, "flag3", "x"); }, {});
        VERIFY_OK(saveAndWait(document));
        QCOMPARE(must(readFile(folder.filePath("maps/map-7.json"), 100)), R"({"heights": [[0,)");
    }

    void aFileStaysWatchedHoweverOftenItIsReplaced()
    {
        const QTemporaryDir scratch;
        Document document;
        const AssetMonitor monitor(document);
        document.open(must(createProject(scratch.filePath("game"), keptUpGame())));
        const QString path = QDir(document.folder()).filePath(mapPath("map-1"));
        for (int round = 0; round < 6; ++round) {
            Map map = *document.map("map-1");
            map.setMusic(fill("song-%1.ogg", round));
            if (QFile file(path); round % 2 == 0)
                must(writeFile(path, writeMap(map)));
            else
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(writeMap(map)) > 0);
            QVERIFY(
                eventually([&] { return monitor.audit().messages().join(' ').contains(map.music().get<QString>()); }));
        }
    }
};

TSUMIKI_TEST(KeptUpTest)
#include "KeptUpTest.moc"
