#include "desktop/render/GameView.h"
#include "editor/widgets/KeyField.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/EventWriter.h"
#include "tests/support/editor/Forms.h"

using namespace tsumiki;

/// Conditions and values in the real window, picked from lists and typed.
class ExpressionEditorTest : public QObject {
    Q_OBJECT

    static QString markedIn(const QPlainTextEdit& edit)
    {
        return edit.extraSelections().isEmpty() ? QString() : edit.extraSelections().first().cursor.selectedText();
    }

private Q_SLOTS:
    void aConditionIsPickedFromLists()
    {
        EventWriter studio(R"([{"on": "start", "do": [{"set": "gold", "value": "price"}]}])");
        studio.clickRow("When");
        studio.click("addCondition");
        studio.chooseSort("if/0/right", "a-variable");
        studio.choose("if/0/right", "price");
        studio.chooseSort("if/0/right", "calculate");
        studio.choose("if/0/right/sign", "× times");
        studio.type("if/0/right/second", "2");
        studio.click("addCondition");
        studio.choose("if/1/join", "or");
        studio.chooseSort("if/1/left", "a-member");
        studio.choose("if/1/left/thing", "the player");
        studio.choose("if/1/test", "< under");
        studio.click("addCondition");
        answerName("met mina");
        studio.choose("if/2/left", "New variable…");
        studio.choose("if/2/test", "is false");
        QCOMPARE(studio.events()[0]["if"], Json("gold >= price * 2 or player.health < 1 and not `met mina`"));
        QCOMPARE(faultsOfForms(studio.window), QStringList());

        studio.click("if/1/remove");
        QCOMPARE(studio.sentences().first(), "When the map is entered, if gold ≥ price × 2 or not met mina:");
        studio.click("if/1/remove");
        studio.chooseSort("if/0/right", "a-text");
        EventWriter::write("lots");
        QCOMPARE(studio.events()[0]["if"], Json("gold == \"lots\""));
        studio.click("if/0/remove");
        QVERIFY(!studio.events()[0].contains("if"));
    }

    void whatTheRowsCannotShowIsKeptThroughEditsAndUndo()
    {
        EventWriter studio(R"([{"on": "start", "if": "(a or b) and min(a, 3) > 1", "do": [{"if": "a >"}]}])");
        studio.clickRow("When");
        studio.type("if/1/right", "7");
        QCOMPARE(studio.events()[0]["if"], Json("(a or b) and min(a, 3) > 7"));
        studio.tree().setFocus();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.shown<QDoubleSpinBox>("if/1/right")->value(), 1);

        studio.clickRow("If");
        QCOMPARE(markedIn(*studio.shown<QPlainTextEdit>("if")), ">");
        studio.shown<QPlainTextEdit>("if")->setFocus();
        EventWriter::write(" 4");
        studio.click("type-condition");
        QCOMPARE(studio.shown<QDoubleSpinBox>("if/0/right")->value(), 4);
    }

    void typingIsCompletedAndItsErrorIsMarked()
    {
        EventWriter studio(Yard(R"([{"id": "boss", "kind": "slime", "x": 3000}])")
                               .mapEvents(R"([{"on": "start", "do": [{"add": "gold", "value": 5}]}])")
                               .project);
        studio.clickRow("Add");
        studio.chooseSort("value", "type-it");
        EventWriter::write(" * go\t + bo\rhe\r");
        QCOMPARE(studio.events()[0]["do"][0]["value"], Json(R"(5 * gold + thing("boss").health)"));
        QVERIFY(!studio.shown<QLabel>("value/error"));
        EventWriter::write(" + foo(1)");
        QCOMPARE(markedIn(*studio.shown<QPlainTextEdit>("value")), "foo");
        VERIFY_CONTAINS(studio.shown<QLabel>("value/error")->text(), "foo");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.events()[0]["do"][0]["value"], Json(5));
    }

    void aValueIsBuiltInItsFieldsUnit()
    {
        EventWriter studio(R"([{"on": "start", "do": [{"wait": 15}, {"set": "n", "value": 0}]}])");
        studio.clickRow("Wait");
        studio.chooseSort("wait", "a-random-number");
        studio.type("wait/most", "2.5");
        studio.clickRow("Set");
        studio.chooseSort("set", "a-member");
        studio.choose("set/thing", "the player");
        studio.chooseSort("value", "a-text");
        EventWriter::write("a \"b\"");
        QCOMPARE(studio.events()[0]["do"][0]["wait"], Json("random(30, 75)"));
        QCOMPARE(studio.events()[0]["do"][1], Json({{"set", "player.n"}, {"value", R"("a ""b""")"}}));
        studio.chooseSort("value", "a-number");
        QCOMPARE(studio.events()[0]["do"][1]["value"], Json(1));
    }

    void aKindsHealthCanBeAVariable()
    {
        EventWriter studio(R"([{"on": "start", "do": [{"set": "level", "value": 3}]}])");
        studio.showTab("Kinds");
        const auto health = [&] {
            return toJson(studio.window.document().project().settings)["kinds"]["hero"].value("health", Json());
        };
        studio.chooseSort("health", "a-variable");
        studio.chooseSort("health", "calculate");
        QCOMPARE(health(), Json("level + 1"));
        QCOMPARE(faultsOfForms(studio.window), QStringList());
        studio.choose("health/sign", "No calculation");
        studio.chooseSort("health", "a-number");
        studio.type("health", "0");
        QCOMPARE(health(), Json());
    }

    void aTextCompletesAndChecksItsBraces()
    {
        EventWriter studio(R"([{"on": "start", "do": [{"add": "gold", "value": 1}]}])");
        studio.add(Qt::Key_A, "say");
        EventWriter::write("go {{g {g\r} {gold ? 2}");
        QCOMPARE(studio.shown<QPlainTextEdit>("say")->toPlainText(), "go {{g {gold} {gold ? 2}");
        QCOMPARE(markedIn(*studio.shown<QPlainTextEdit>("say")), "?");
        QVERIFY(studio.shown<QLabel>("say/error") && !studio.shown<QLabel>("name/error"));
        studio.type("name", "{1 +}");
        QVERIFY(studio.shown<QLabel>("name/error"));
    }

    void aChoiceIsOfferedOnAConditionAndHasNoOtherwise()
    {
        EventWriter studio(R"([{"on": "start", "do": [{"ask": "?", "choices": [{"text": "Buy"}]}, {"win": true}]}])");
        studio.clickRow("If they");
        studio.click("addCondition");
        studio.clickRow("Win");
        studio.press(Qt::Key_Up, Qt::ControlModifier);
        COMPARE_JSON(studio.events()[0]["do"][0]["choices"],
                     R"([{"text": "Buy", "if": "score >= 1", "do": [{"win": true}]}])");
    }

    void theGamesOwnKeyRunsALoopWithAParameter()
    {
        EventWriter studio(
            Yard("[]", R"({"namedEvents": {"pay": {"do": [{"add": "gold", "value": "amount"}]}}})").project);
        clickRowNamed(*studio.shown<QTreeView>("ownerTree"), "The whole game");
        QVERIFY(eventually([&] { return studio.shown<QLabel>("eventOwner")->text() == "The whole game"; }));
        studio.tree().setFocus();
        studio.add(Qt::Key_E, "key");
        onDialog<KeyPrompt>([](KeyPrompt& prompt) {
            QTest::keyClick(&prompt, Qt::Key_Control);
            QTest::keyClick(&prompt, Qt::Key_M);
        });
        studio.click("press-key");
        studio.clickRow("When M");
        studio.add(Qt::Key_A, "loop");
        studio.choose("while/0/left", "gold");
        studio.choose("while/0/test", "< under");
        studio.type("while/0/right", "10");
        studio.add(Qt::Key_A, "run a");
        answerName("amount");
        studio.click("addParameter");
        QVERIFY(eventually([&] { return studio.shown<QWidget>("with/amount") != nullptr; }));
        studio.type("with/amount", "4");
        QCOMPARE(studio.sentences(),
                 QStringList({"When M is pressed:", ".While gold < 10:", "..Run pay, with amount = 4"}));

        QVERIFY(studio.play() && studio.waitTicks(2));
        QTest::keyClick(&studio.view(), Qt::Key_M);
        QVERIFY(eventually([&] { return studio.snapshot()["vars"]["gold"] == 12; }));
    }
};

TSUMIKI_TEST(ExpressionEditorTest)
#include "ExpressionEditorTest.moc"
