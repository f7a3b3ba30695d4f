#include "description/Describe.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// How a player chooses among a game's languages, and how their lines break.
class LanguageChoiceTest : public QObject {
    Q_OBJECT

    static player::Description gameIn(const QStringList& languages, const QString& wanted)
    {
        Game game(R"({"title": {"en": "Hill", "fr": "Colline", "ko": "언덕"},
                      "items": {"key": {"name": {"en": "Key", "fr": "Clé"}}}})");
        game.project.settings.meta.languages = languages;
        return describeGame(game.project, false, wanted);
    }

    static player::Surroundings withLink() { return {{player::Command::Language}, {}, true}; }

    static QStringList pagesOf(const QString& text, double width)
    {
        player::Pager pager;
        pager.setViewSize(width, 300);
        pager.setSpeed(player::MessageSpeed::Instant);
        pager.follow({.speech = player::Speech{.text = text.toStdString()}}, 0);
        QStringList pages;
        do
            pages << QString::fromStdString(pager.box(true)->typed);
        while (pager.readOn());
        return pages;
    }

private Q_SLOTS:
    void aMissingTextIsInTheAuthorsOwnLanguage()
    {
        const player::Description game = gameIn({"fr", "en", "ko"}, "ko-KR");
        QCOMPARE(game.language + game.title + game.items.at(0).name, "ko언덕Clé");
        QCOMPARE(gameIn({"fr", "en", "ko"}, "de").title, "Colline");
    }

    void oneLanguageHasNoLinkWhateverItsTextsHold()
    {
        FakeWindow window(gameIn({"fr"}, "en"), withLink());
        QVERIFY(window.controls().contains("start") && !window.controls().contains("language"));
        QCOMPARE(window.part("title").text, "Colline");
    }

    void ofTwoTheLinkNamesTheOtherAndTakesIt()
    {
        FakeWindow window(gameIn({"ko", "fr"}, "fr"), withLink());
        QCOMPARE(window.part("language").text, "한국어");
        window.presenter.menu().press("language");
        QCOMPARE(window.language, "ko");
    }

    void ofMoreItOpensAListUnderTheirOwnNames()
    {
        FakeWindow window(gameIn({"fr", "en", "ko"}, "en"), withLink());
        window.presenter.menu().press("language");
        QCOMPARE(window.part("language-fr").text + window.part("language-ko").text, "Français한국어");
        window.tap({"Escape"});
        QCOMPARE(window.language, "");
        window.presenter.menu().press("language");
        window.tap({"ArrowDown", "Enter"});
        QCOMPARE(window.language, "ko");
        QCOMPARE(window.screen().kind, player::ScreenKind::Start);
    }

    void aPageEndsBetweenKoreanOrVietnameseWordsAndNeverBeforeAChineseComma()
    {
        for (int width = 300; width < 500; width += 7) {
            for (const QString& word : {QString("안녕하세요"), QString("Nguyễn")}) {
                const QStringList pages = pagesOf((word + ' ').repeated(80), width);
                QVERIFY(pages.size() > 1);
                for (const QString& page : pages)
                    QVERIFY2(page.startsWith(word) && page.endsWith(word), qPrintable(page));
            }
            for (const QString& page : pagesOf(QString("你好，世界；").repeated(60), width))
                QVERIFY2(page.front().isLetter(), qPrintable(page));
        }
    }
};

TSUMIKI_TEST(LanguageChoiceTest)
#include "LanguageChoiceTest.moc"
