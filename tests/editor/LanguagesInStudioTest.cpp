#include "editor/problems/ProblemsPanel.h"
#include "editor/widgets/CommandPalette.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// The list of languages, the boxes that follow it, the warnings, and Play.
class LanguagesInStudioTest : public QObject {
    Q_OBJECT

    static void pressInList(Studio& studio, const QString& action, const QString& typed = {})
    {
        if (!typed.isEmpty())
            onDialog<CommandPalette>([typed](CommandPalette& palette) {
                QTest::keyClicks(palette.findChild<QLineEdit*>(), typed);
                QTest::keyClick(&palette, Qt::Key_Return);
            });
        for (QToolButton* button : studio.shown<QWidget>("languages")->findChildren<QToolButton*>()) {
            if (button->defaultAction() && button->defaultAction()->objectName() == action)
                QTest::mouseClick(button, Qt::LeftButton);
        }
        studio.takeFocus();
    }

    static Json titleOf(Studio& studio) { return studio.window.document().project().settings.title.toJson(); }
    static QString listed(Studio& studio) { return studio.window.document().languages().join(' '); }

private Q_SLOTS:
    void aTextHasABoxForEachListedLanguageAndLosesNone()
    {
        Studio studio(Game(R"({"title": "Hill", "meta": {"seats": 2}})").project);
        studio.showTab("Game settings");
        QVERIFY(!studio.shown<QLineEdit>("title/ja"));
        pressInList(studio, "add", "french");
        QCOMPARE(studio.shown<QLineEdit>("title/fr")->placeholderText(), "Hill");
        QCOMPARE(studio.shown<QLineEdit>("title")->nextInFocusChain(), studio.shown<QLineEdit>("title/fr"));
        studio.type("title/fr", "Colline");
        studio.type("meta/opponents", "Ann, Bo");
        studio.type("meta/opponents/fr", "Anne");
        const auto opponents = [&] { return toJson(studio.window.document().project().settings.meta)["opponents"]; };
        COMPARE_JSON(opponents(), R"([{"en": "Ann", "fr": "Anne"}, "Bo"])");

        pressInList(studio, "up");
        QCOMPARE(listed(studio) + studio.shown<QLineEdit>("title")->text(), "fr enColline");
        COMPARE_JSON(opponents()[1], R"({"en": "Bo"})");
        studio.window.document().undoStack().undo();
        QCOMPARE(listed(studio) + studio.shown<QLineEdit>("title")->text(), "en frHill");

        studio.shown<QWidget>("languages")->findChild<QListWidget*>()->setCurrentRow(1);
        pressInList(studio, "remove");
        QVERIFY(!studio.shown<QLineEdit>("title/fr"));
        studio.shown<QLineEdit>("title")->setFocus();
        QTest::keyClick(studio.shown<QLineEdit>("title"), Qt::Key_End);
        QTest::keyClicks(studio.shown<QLineEdit>("title"), "s");
        pressInList(studio, "rename", "de");
        QCOMPARE(listed(studio), "de");
        COMPARE_JSON(titleOf(studio), R"({"de": "Hills", "fr": "Colline"})");
    }

    void warningsOfOneKindAreOneRowThatOpensAndStaysOpen()
    {
        Studio studio(Yard("[]", R"({"meta": {"languages": ["en", "ko"]}})")
                          .mapEvents(R"([{"on": "start", "do": [{"say": "One"}, {"say": "Two"}, {"say": "Three"}]}])")
                          .project);
        auto& problems = *studio.window.findChild<ProblemsPanel*>();
        const auto group = [&] { return problems.model()->index(0, 0); };
        const auto click = [&](const QModelIndex& row) {
            QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.visualRect(row).center());
        };
        QVERIFY(eventually([&] { return group().data() == "Warning: 3 texts have no Korean yet."; }));
        QCOMPARE(problems.model()->rowCount(), 1);
        click(group());
        click(problems.model()->index(1, 0, group()));
        QCOMPARE(studio.shown<QPlainTextEdit>("say")->toPlainText(), "Two");
        QTest::keyClicks(studio.shown<QPlainTextEdit>("say/ko"), "Dul");
        QVERIFY(eventually([&] { return group().data() == "Warning: 2 texts have no Korean yet."; }));
        QVERIFY(problems.isExpanded(group()));
        VERIFY_CONTAINS(problems.currentIndex().data().toString(), "Three");
    }

    void playIsInTheAuthorsOwnLanguageUntilAnotherIsChosen()
    {
        Studio studio(Yard("[]", R"({"meta": {"languages": ["fr", "en", "ko"]}})")
                          .rules(R"(export function init(g) {
                              g.say({en: 'Hi', fr: 'Salut', ko: '안녕'}, {name: {en: 'King', fr: 'Roi'}}); })")
                          .project);
        const auto says = [&](const std::string& words) {
            return eventually([&] {
                const auto& speech = studio.player()->session().status().eventOverlay.speech;
                return speech && speech->name + speech->text == words;
            });
        };
        QVERIFY(studio.play());
        QVERIFY(says("RoiSalut"));
        studio.trigger("play-in-ko");
        QVERIFY(says("Roi안녕"));
    }
};

TSUMIKI_TEST(LanguagesInStudioTest)
#include "LanguagesInStudioTest.moc"
