#include "editor/texts/TextTable.h"
#include "editor/writing/Translating.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Programs.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

void benchTextCommands(const Project& project, const QString& size)
{
    const QTemporaryDir work;
    must(createProject(work.filePath("game"), project));
    const auto run = [&](const QString& command) {
        return millisecondsOf([&] {
            if (const Outcome outcome = runProgram(command, work.path()); outcome.status != 0)
                qFatal("%s", qPrintable(outcome.messages));
        });
    };
    report("tsumiki text export" + size, 1, 3, [&] { return run("tsumiki text export game --language fr -o fr.csv"); });
    TranslationFile file = must(loadTranslationFile(work.filePath("fr.csv")));
    int round = 0;
    report("tsumiki text import, with every row changed" + size, 0, 3, [&] {
        ++round;
        for (TranslationRow& row : file.rows)
            row.translation = fill("%1 (%2)", row.source, round);
        must(writeFile(work.filePath("fr.csv"), writeTranslationFile(file)));
        return run("tsumiki text import game fr.csv");
    });
}

void benchTextsTab(const Project& project, const QString& size)
{
    constexpr int pause = 600;
    Studio studio(project);
    studio.viewportPicture();
    auto& table = *studio.window.findChild<TextTable*>();
    auto& model = *studio.window.findChild<TextModel*>();
    const auto waitForRows = [&] {
        if (!model.isUpToDate())
            waitFor(model, &TextModel::refreshed);
        table.viewport()->repaint();
    };
    print("Open the Texts tab, to its rows" + size, millisecondsOf([&] {
              studio.press(Qt::Key_0, Qt::AltModifier);
              waitForRows();
          }),
          "ms");
    table.setFocus();
    table.goTo(model.rowCount() / 2);
    studio.press(Qt::Key_Return);
    report("One letter there, then a pause, on the UI thread" + size, 3, 11,
           [&] { return uiMillisecondsOf([&] { studio.press(Qt::Key_A); }, pause); });
    studio.press(Qt::Key_Return);

    auto* wanted = studio.shown<QLineEdit>("textWanted");
    int letters = 0;
    report("One letter of a search, on the UI thread" + size, 0, 7,
           [&] { return uiMillisecondsOf([&] { QTest::keyClick(wanted, "lantern"[letters++]); }, pause); });
    QTest::keyClicks(studio.shown<QLineEdit>("textReplacement"), "lamp");
    const int found = model.rowCount();
    print(fill("Replace all in %1 lines", found) + size, millisecondsOf([&] {
              studio.click("replace-texts");
              waitForRows();
          }),
          "ms");
    studio.window.document().undoStack().setClean();
}

} // namespace

void benchTexts()
{
    for (const LargeGameSize& size : {LargeGameSize().tenth(), LargeGameSize()}) {
        const QString lines = fill(", %1 lines", size.lines);
        benchTextCommands(largeGame(size).project, lines);
        benchTextsTab(largeGame(size).project, lines);
    }
}

} // namespace tsumiki
