#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

#include <QRandomGenerator>

using namespace tsumiki;

/// Colour, waits and ruby in a message; its speed, and the log.
class MarkupTest : public QObject {
    Q_OBJECT

    /// As in "a [b/reading #ff0000 after 15]".
    static QString described(const player::TextRuns& runs)
    {
        QString words;
        for (const player::TextRun& run : runs) {
            const QString marks = (run.ruby.empty() ? QString() : '/' + QString::fromStdString(run.ruby))
                + (run.colour == 0 ? QString() : " #" + QString::number(run.colour & 0xffffff, 16))
                + (run.wait == 0 ? QString() : QString(" after %1").arg(run.wait));
            const QString text = QString::fromStdString(run.text);
            words += marks.isEmpty() ? text : '[' + text + marks + ']';
        }
        return words;
    }
    static void say(FakeWindow& window, const QString& text, int age = 0, int openedAt = 10)
    {
        const player::Speech speech{.text = text.toStdString(), .name = "Mina", .age = age};
        window.presenter.noteFrame({.step = openedAt + age, .eventOverlay = {.speech = speech}}, player::Cause::Live);
    }
    static player::MessageBox boxOf(const FakeWindow& window)
    {
        return window.hud().box.value_or(player::MessageBox());
    }

private Q_SLOTS:
    void marksAreReadAndAllElseIsText_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("runs");
        const auto row = [](const char* marked, const char* runs = nullptr) {
            QTest::newRow(marked) << marked << (runs ? runs : marked);
        };
        row("a {color:#ff8800}key{/color}!", "a [key #ff8800]!");
        row("{color:赤}血", "[血 #ff7b72]");
        row("So{wait:0.5}{wait:1}…no", "So[…no after 45]");
        row("{wait:999}x", "[x after 300]");
        row("その漢字《かんじ》を", "その[漢字/かんじ]を");
        row("炎の｜魔法《マホウ》と|PC《ピーシー》", "炎の[魔法/マホウ]と[PC/ピーシー]");
        row("{color:red}人々《ひとびと》", "[人々/ひとびと #ff7b72]");
        row("𠮷田《よしだ》", "[𠮷田/よしだ]");
        row("呪文｜《ひらけ》", "呪文《ひらけ》");
        row("魔法《ファイア》を覚えた");
        row("《おしらせ》 あれ《これ》 漢字《》 漢字《かんじ");
        row("A｜B|C <b>x</b> [red] {color:mauve} {wait:x} {wait:} {color:#12} {gold}");
        row("漢字《\u2060かんじ》\u2060{\u2060color:red}", "漢字《かんじ》{color:red}");
    }

    void marksAreReadAndAllElseIsText()
    {
        QFETCH(QString, marked);
        QFETCH(QString, runs);
        QCOMPARE(described(player::runsOf(marked.toStdString())), runs);
    }

    void typingWaitsAndAPressEndsTheWait()
    {
        FakeWindow window(soloGame());
        const QString text = "あ{wait:1}漢字《かんじ》い";
        say(window, text, 30);
        QCOMPARE(boxOf(window).typed + '|' + boxOf(window).untyped, "あ|漢字い");
        say(window, text, 31);
        QCOMPARE(boxOf(window).typed, "あ漢字");
        say(window, text, 0, 100);
        window.tap({"KeyE"});
        QCOMPARE(boxOf(window).untyped, "");
    }

    void pagesLoseNothingAndSplitNoRuby()
    {
        const QStringList pieces{"漢字《かんじ》", "｜承《うけたまわ》", "あ",       "。",         " ",
                                 "word",           "{color:red}",        "{/color}", "{wait:0.1}", "\n"};
        QRandomGenerator random(30);
        for (int round = 0; round < 30; ++round) {
            QString text;
            for (int count = 0; count < 150; ++count)
                text += pieces[random.bounded(static_cast<int>(pieces.size()))];
            player::Pager pager;
            pager.setViewSize(random.bounded(300, 900), random.bounded(300, 700));
            pager.setSpeed(player::MessageSpeed::Instant);
            pager.follow({.speech = player::Speech{.text = text.toStdString()}}, 0);
            player::TextRuns read;
            do {
                const player::MessageBox box = pager.box(false).value_or(player::MessageBox());
                QCOMPARE(player::plainTextOf(box.runs), box.typed);
                read.insert(read.end(), box.runs.begin(), box.runs.end());
            } while (pager.readOn());
            const auto rubyOf = [](player::TextRuns runs) {
                std::erase_if(runs, [](const player::TextRun& run) { return run.ruby.empty(); });
                return described(runs);
            };
            const auto lettersOf = [](const player::TextRuns& runs) {
                return QString::fromStdString(player::plainTextOf(runs)).remove(' ').remove('\n');
            };
            QCOMPARE(rubyOf(read), rubyOf(player::runsOf(text.toStdString())));
            QCOMPARE(lettersOf(read), lettersOf(player::runsOf(text.toStdString())));
        }
    }

    void marksTakeNoRoomOnAPage()
    {
        FakeWindow window(soloGame());
        say(window, QString("{color:red}a{/color}{wait:0}").repeated(30), 1000);
        QCOMPARE(boxOf(window).typed, std::string(30, 'a'));
    }

    void theSpeedIsAnOptionThatIsRemembered()
    {
        player::Description game = soloGame();
        game.mayHaveMessages = true;
        std::map<player::StorageKey, std::string> stored;
        QStringList typed;
        for (int steps = 0; steps < 4; ++steps) {
            FakeWindow window(game, {}, stored);
            say(window, "abcdefghijkl{wait:5}m");
            typed << QString::fromStdString(boxOf(window).typed);
            window.presenter.showScreen(player::ScreenKind::Options);
            window.presenter.menu().press("next-messageSpeed");
            stored = window.stored;
        }
        QCOMPARE(typed.join(' '), "abc abcdefghi abcdefghijklm a");
    }

    void theLogOpensOverAMessageAndLeavesItOpen()
    {
        using enum player::PadButton;
        FakeWindow window(soloGame());
        say(window, "First");
        say(window, "{color:red}Second", 50, 20);
        const std::array<std::function<void()>, 3> ways{[&] { window.tap({"KeyL"}); },
                                                        [&] { window.presenter.overlay().press("openLog"); },
                                                        [&] { window.tapPad({North}); }};
        for (const auto& open : ways) {
            open();
            QCOMPARE(window.part("said1Name").text + window.part("said1Text").text + window.part("said2Text").text,
                     "MinaFirstSecond");
            QCOMPARE(window.screen().focus, "said2");
            window.tap({"Escape"});
            QCOMPARE(window.presenter.state(), player::State::Playing);
            QCOMPARE(window.input().filter("+"), QStringList());
            QCOMPARE(boxOf(window).typed, "Second");
        }
    }

    void theLogForgetsWhatARewindOrANewMatchUndoes()
    {
        FakeWindow window(soloGame());
        for (const int step : {10, 20, 30, 20})
            say(window, QString::number(step), 0, step);
        window.presenter.pauseWithMenu();
        window.presenter.menu().press("log");
        QCOMPARE(window.controls(), "said1 said2 back");
        window.presenter.startMatch();
        window.presenter.pauseWithMenu();
        QVERIFY(!window.controls().split(' ').contains("log"));
    }
};

TSUMIKI_TEST(MarkupTest)
#include "MarkupTest.moc"
