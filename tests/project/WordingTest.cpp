#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Texts in two languages.
class WordingTest : public QObject {
    Q_OBJECT

    static int formatOf(const Game& game) { return Json::parse(writeSettings(game.project.settings))["format"]; }

private Q_SLOTS:
    void aProjectIsFormat2OnlyOnceItUsesIt()
    {
        QCOMPARE(formatOf(Game(R"({"meta": {"help": "Go / すすめ", "opponents": ["Ann"]}})")), 1);
        for (const char* settings :
             {R"({"title": {"en": "Hill", "ja": "丘"}})", R"({"meta": {"opponents": ["Bo", {"ja": "アン"}]}})",
              R"({"meta": {"looks": {"a": {"options": [{"id": "b", "label": {"en": "B", "ja": "ビ"}}]}}}})",
              R"({"meta": {"touchHelp": "Tap"}})"}) {
            const Game game(settings);
            QCOMPARE(formatOf(game), 2);
            QCOMPARE(*readSettings(writeSettings(game.project.settings)), game.project.settings);
        }
        VERIFY_CONTAINS(errorOf(readSettings(R"({"format": 2, "title": {"jp": "丘"}})")), "jp");
    }
};

TSUMIKI_TEST(WordingTest)
#include "WordingTest.moc"
