#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Texts in two languages.
class WordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPairIsWrittenAndReadBackAndNoOtherLanguageIsTaken()
    {
        for (const char* settings :
             {R"({"title": {"en": "Hill", "ja": "丘"}})", R"({"meta": {"opponents": ["Bo", {"ja": "アン"}]}})",
              R"({"meta": {"looks": {"a": {"options": [{"id": "b", "label": {"en": "B", "ja": "ビ"}}]}}}})",
              R"({"meta": {"touchHelp": "Tap"}})"}) {
            const Game game(settings);
            QCOMPARE(*readSettings(writeSettings(game.project.settings)), game.project.settings);
        }
        VERIFY_CONTAINS(errorOf(readSettings(R"({"format": 2, "title": {"jp": "丘"}})")), "jp");
    }
};

TSUMIKI_TEST(WordingTest)
#include "WordingTest.moc"
