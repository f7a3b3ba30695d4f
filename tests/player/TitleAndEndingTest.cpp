#include "description/Describe.h"
#include "project/model/References.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// The title screen, the result in the author's words, and the credits.
class TitleAndEndingTest : public QObject {
    Q_OBJECT

    static void roll(FakeWindow& window, int age, const std::string& text = "# Story\nAki\nBo\n\n# Music\nCy")
    {
        const player::Speech speech{.text = text, .age = age, .isCredits = true};
        window.presenter.noteFrame({.step = age, .eventOverlay = {.speech = speech}}, player::Cause::Live);
    }

    static QStringList creditsOf(FakeWindow& window)
    {
        QStringList texts;
        for (const player::Part& part : window.part("roll").children)
            texts << QString::fromStdString(part.text);
        texts.removeAll(QString());
        return texts;
    }

    /// The age at which the presenter closes them.
    static int ticksToRoll(FakeWindow& window)
    {
        int age = 0;
        while (age < 10'000 && !window.input().contains("close"))
            roll(window, ++age);
        return age;
    }

private Q_SLOTS:
    void aLogoStandsForTheTitleAndTheTitleMusicEndsWithTheScreen()
    {
        const Game game(R"({"meta": {"logo": "logo.png", "titleMusic": "overture.ogg"}})");
        QVERIFY(game.project.isMusic("overture.ogg"));
        FakeWindow window(describeGame(game.project));
        const player::Status status{.eventOverlay = {.music = "field.ogg"}};
        window.presenter.noteFrame(status, player::Cause::Live);
        QCOMPARE(window.part("logo").text + ' ' + window.part("logo").label, "logo.png Test");
        QCOMPARE(window.music.name, "overture.ogg");
        window.tap({"Enter"});
        window.presenter.noteFrame(status, player::Cause::Live);
        QCOMPARE(window.music.name, "field.ogg");
    }

    void theResultIsInTheAuthorsWords()
    {
        const Game game(R"({"meta": {"endingTitle": {"en": "The End", "ja": "おしまい"}, "gameOverTitle": "Oh no",
                                     "endingPicture": "end.png"}})");
        FakeWindow won(describeGame(game.project, false, "ja"));
        won.presenter.noteFrame({.isOver = true, .winner = 0}, player::Cause::Live);
        QCOMPARE(won.part("title").text + won.part("titlePicture").text, "おしまいend.png");
        FakeWindow lost(describeGame(game.project));
        lost.presenter.noteFrame({.isOver = true}, player::Cause::Live);
        QCOMPARE(lost.part("title").text + lost.part("titlePicture").text, "Oh no");
    }

    void onlyAGameInTwoLanguagesOffersTheOther()
    {
        const auto offers = [](const Game& game) {
            return FakeWindow(describeGame(game.project), {{player::Command::Language}, {}, true})
                .controls()
                .contains("language");
        };
        QVERIFY(!offers(Game()) && !offers(Game(R"({"title": {"ja": "丘"}})")));
        QVERIFY(offers(Game(R"({"title": {"en": "Hill", "ja": "丘"}})")));
        QVERIFY(offers(Yard().mapEvents(R"([{"on": "start", "do": [{"say": {"en": "Hi", "ja": "やあ"}}]}])")));
        QVERIFY(offers(Game().rules("export function init(g) { g.say({en: 'Hi', ja: 'やあ'}); }")));
    }

    void theAssetsCreditsFollowTheAuthorsEachOnce()
    {
        Game game(
            R"({"credits": {"a.png": "Tiles by Di", "b.png": "Tiles by Di", "c.wav": "Bell by Ed", "gone.png": "X"}})");
        for (const char* path : {"assets/a.png", "assets/b.png", "assets/c.wav"})
            game.file(path, "");
        renameEverywhere(game.project, Named::Asset, "c.wav", "bell.wav");
        FakeWindow window(describeGame(game.project));
        roll(window, 0);
        QCOMPARE(creditsOf(window),
                 QStringList({"Story", "Aki\nBo", "Music", "Cy", "Art and sound", "Tiles by Di\nBell by Ed"}));
        QVERIFY(!window.hud().box);
        removeNamed(game.project, Named::Asset, "bell.wav");
        QVERIFY(!game.project.settings.credits.contains("bell.wav"));
    }

    void aGameThatRollsNoCreditsHasThemUnderLicences()
    {
        FakeWindow window(
            describeGame(Game(R"({"credits": {"a.glb": "Mia by Di"}})").file("assets/a.glb", "").project));
        window.presenter.pauseWithMenu();
        window.presenter.menu().press("showLicences");
        QVERIFY(window.part("licenceText").text.starts_with("Mia by Di"));
    }

    void creditsWithNoTextHaveTheGamesTitle()
    {
        FakeWindow window(soloGame());
        roll(window, 0, "");
        QCOMPARE(creditsOf(window), QStringList{"Solo"});
    }

    void creditsEndByThemselvesAndSoonerIfHurried()
    {
        FakeWindow patient(soloGame());
        const int whole = ticksToRoll(patient);
        QVERIFY(whole > 8 * core::kTicksPerSecond && whole < 20 * core::kTicksPerSecond);
        FakeWindow hasty(soloGame());
        roll(hasty, 0);
        hasty.tap({"Enter"});
        QVERIFY(ticksToRoll(hasty) < whole / 4);
    }

    void slowingDownKeepsThePlaceAndEscapeCloses()
    {
        FakeWindow window(soloGame());
        roll(window, 0);
        window.tapPad({player::PadButton::South});
        roll(window, 20);
        const double place = window.part("roll").value;
        window.presenter.menu().press("hurry");
        QVERIFY(place > 0.2 && qFuzzyCompare(window.part("roll").value, place));
        window.tap({"Escape"});
        QCOMPARE(window.input(), QStringList{"close"});
    }
};

TSUMIKI_TEST(TitleAndEndingTest)
#include "TitleAndEndingTest.moc"
