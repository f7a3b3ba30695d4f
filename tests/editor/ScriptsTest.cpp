#include "desktop/render/GameView.h"
#include "editor/play/ConsolePanel.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/scripts/CodeEdit.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class ScriptsTest : public QObject {
    Q_OBJECT

    static QByteArray rulesOf(Studio& studio) { return studio.window.document().project().files.at(kRulesFile); }

    static int cursorLine(const CodeEdit& code)
    {
        int line = 0;
        int index = 0;
        code.getCursorPosition(&line, &index);
        return line + 1;
    }

    /// QScintilla 2.14's own `annotation` returns freed memory.
    static QByteArray noteUnder(const CodeEdit& code, unsigned long line)
    {
        QByteArray note(code.SendScintilla(CodeEdit::SCI_ANNOTATIONGETTEXT, line, static_cast<void*>(nullptr)), '\0');
        code.SendScintilla(CodeEdit::SCI_ANNOTATIONGETTEXT, line, static_cast<void*>(note.data()));
        return note;
    }

private Q_SLOTS:
    void completesByWhatComesBefore_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("offered");
        QTest::newRow("g") << "if (g.end"
                           << "endRound endMatch";
        QTest::newRow("chain") << "x = g.input(roleOf('a.b')).pointer.ra"
                               << "ray";
        QTest::newRow("optional") << "g.body(e)?.res"
                                  << "resting";
        QTest::newRow("item") << "[...g.entities()[i + 1].v"
                              << "vx vy vz";
        QTest::newRow("ctx") << "ctx.to"
                             << "toWorld";
        QTest::newRow("snapshot") << "snapshot.prev.p"
                                  << "poses";
        QTest::newRow("entity") << "for (const [hero] of list) hero.fa"
                                << "facing";
        QTest::newRow("names") << "g.hits('star', 'co"
                               << "coin coin coin.png coin.wav";
        QTest::newRow("own data") << "g.state."
                                  << "";
        QTest::newRow("library") << "Math."
                                 << "";
        QTest::newRow("number") << "x = 1."
                                << "";
        QTest::newRow("comment") << "// it's g."
                                 << "";
    }

    void completesByWhatComesBefore()
    {
        QFETCH(QString, line);
        QStringList found;
        for (const Completion& each : completionsAfter(line, Game::fromTemplate("village").project).offered) {
            QVERIFY(!each.help.isEmpty());
            found << each.text;
        }
        QTEST(found.join(' '), "offered");
    }

    void aScriptIsAddedTypedCompletedUndoneAndSaved()
    {
        Studio studio(Game().project);
        studio.showTab("Scripts");
        studio.click("addScript");
        const QByteArray starter = rulesOf(studio);
        auto* code = studio.shown<CodeEdit>();
        code->selectAll();
        QTest::keyClicks(code, "if (1) {\rg.spa");
        QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup);
        QTest::keyClick(popup, Qt::Key_Tab);
        QTest::keyClicks(code, "(); // ");
        QInputMethodEvent composing("ゆうしゃ", {});
        QCoreApplication::sendEvent(code, &composing);
        QInputMethodEvent chosen;
        chosen.setCommitString("勇者");
        QCoreApplication::sendEvent(code, &chosen);
        QCOMPARE(rulesOf(studio), "if (1) {\n  g.spawn(); // 勇者");
        QVERIFY(eventually([&] { return noteUnder(*code, 1).contains("SyntaxError"); }));
        QTest::keyClicks(code, "\r}");
        QVERIFY(eventually([&] { return noteUnder(*code, 1).isEmpty() && noteUnder(*code, 2).isEmpty(); }));
        studio.trigger("save");
        finishDiskWork(studio.window.document());
        QCOMPARE(*readFile(studio.folder() + "/game.js", 999), rulesOf(studio));
        while (studio.window.document().undoStack().index() > 1)
            studio.trigger("undo");
        QCOMPARE(code->text(), starter);
    }

    void aScriptInShiftJisIsEditedOnlyOnceConverted()
    {
        const QByteArray old = "// \x97\x45\x8e\xd2";
        Studio studio(Game().rules(old).project);
        const FileSet& files = studio.window.document().project().files;
        auto* code = studio.shown<CodeEdit>();
        QCOMPARE(code->text(), "// 勇者");
        QTest::keyClicks(code, "x");
        QCOMPARE(files.at(kRulesFile), old);
        studio.click("convert");
        QTest::keyClick(code, Qt::Key_End);
        QTest::keyClicks(code, "!");
        QCOMPARE(files.at(kRulesFile), "// 勇者!");
    }

    void aSyntaxErrorIsAProblemUntilItIsMended()
    {
        Studio studio(Game().rules("\nlet a = (1").project);
        const auto* problems = studio.window.findChild<ProblemsPanel*>();
        const auto says = [&](const QString& text) {
            return eventually([&] { return problems->model()->index(0, 0).data().toString().startsWith(text); });
        };
        QVERIFY(says("game.js:2: SyntaxError"));
        studio.window.document().changeFiles({{kRulesFile, "let a = 1"}}, {});
        QVERIFY(says("No problems"));
    }

    void findsReplacesAndGoesToALine()
    {
        Studio studio(Game().rules("let Coin;\r\n// 金貨 coin\r\ncoin;\r\n").project);
        const auto* code = studio.shown<CodeEdit>();
        studio.press(Qt::Key_F, Qt::ControlModifier);
        studio.type("wanted", "coin");
        QCOMPARE(cursorLine(*code), 2);
        studio.type("replacement", "gem");
        QCOMPARE(rulesOf(studio), "let Coin;\r\n// 金貨 gem\r\ncoin;\r\n");
        studio.click("replace-all");
        QCOMPARE(rulesOf(studio), "let gem;\r\n// 金貨 gem\r\ngem;\r\n");
        studio.shown<CodeEdit>()->setFocus();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(code->text(), "let Coin;\r\n// 金貨 gem\r\ncoin;\r\n");
        onDialog<QInputDialog>([](QInputDialog& dialog) {
            dialog.setIntValue(3);
            dialog.accept();
        });
        studio.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(cursorLine(*code), 3);
    }

    void aConsoleLineLeadsToItsPlaceAndTypingWaitsForSave()
    {
        Studio studio(Game()
                          .rules("export function tick(g) { g.state = 1; }")
                          .visual("\n\nconsole.log('hello from the visual');")
                          .project);
        QVERIFY(studio.play() && eventually([&] { return !studio.console().isEmpty(); }));
        studio.shown<CodeEdit>()->changeTextTo("export function tick(g) { g.state = 2; }");
        QVERIFY(studio.waitTicks(5));
        QCOMPARE(studio.snapshot()["state"], 1);
        studio.trigger("save");
        finishDiskWork(studio.window.document());
        QVERIFY(eventually([&] { return studio.snapshot()["state"] == 2; }));

        QTest::mouseClick(studio.shown<ConsolePanel>()->viewport(), Qt::LeftButton, {}, {30, 10});
        QCOMPARE(studio.shown<CodeEdit>()->accessibleName(), kVisualFile);
        QCOMPARE(cursorLine(*studio.shown<CodeEdit>()), 3);
    }
};

TSUMIKI_TEST(ScriptsTest)
#include "ScriptsTest.moc"
