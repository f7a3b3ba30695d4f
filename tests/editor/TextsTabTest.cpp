#include "desktop/render/GameView.h"
#include "editor/texts/TextTable.h"
#include "editor/widgets/Viewport.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/EventWriter.h"
#include "translations/Language.h"

#include <QQuickItem>

using namespace tsumiki;

/// The Texts tab, by mouse and keys.
class TextsTabTest : public QObject {
    Q_OBJECT

    class Writer : public Studio {
    public:
        explicit Writer(const Project& project) : Studio(project)
        {
            press(Qt::Key_0, Qt::AltModifier);
            QVERIFY(eventually([this] { return table().isVisible() && model().isUpToDate(); }));
        }

        TextTable& table() const { return *window.findChild<TextTable*>(); }
        TextModel& model() const { return *window.findChild<TextModel*>(); }
        Document& document() { return window.document(); }
        Json actions() { return document().map(kFirstMapName)->events()[0]["do"]; }

        QString column(int column = TextModel::Source) const
        {
            QStringList cells;
            for (int row = 0; row < model().rowCount(); ++row)
                cells << model().index(row, column).data().toString();
            return cells.join('|');
        }

        void clickCell(int row, int column = TextModel::Source)
        {
            takeFocus();
            QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                              table().visualRect(model().index(row, column)).center());
        }

        /// Enter ends a name in the next turn of the event loop.
        static void write(const QString& text)
        {
            for (const QChar letter : text) {
                EventWriter::write(letter);
                QCoreApplication::processEvents();
            }
        }

        /// All that the Inspector's message box says.
        QString preview() const
        {
            const auto* viewport = window.findChild<QWidget*>("messagePreview")->findChild<Viewport*>();
            QList<QQuickItem*> items{viewport->view().rootObject()};
            QString words;
            while (!items.isEmpty()) {
                const QQuickItem* item = items.takeFirst();
                words += QJsonDocument::fromVariant(item->property("shown").value<QJSValue>().toVariant()).toJson();
                items << item->childItems();
            }
            return words;
        }
    };

    static Project story(const char* languages = R"(["en"])")
    {
        Yard yard("[]", R"({"title": "Tea", "items": {"cup": {"name": "Gold cup"}}})");
        yard.patch({{"meta", {{"languages", Json::parse(languages)}}}});
        yard.mapEvents(R"([{"on": "start", "do": [{"say": "Hello.", "name": "Elder", "face": "potion"},
                {"ask": "{gold} gold?", "name": "Elder", "choices": [{"text": "Yes", "do": [{"go": "cave"}]}]}]}])")
            .another(
                "cave",
                R"([{"id": "bat", "kind": "post", "events": [{"on": "talk", "do": [{"say": "Eek.", "name": "Bat"}]}]}])");
        return yard.project;
    }

private Q_SLOTS:
    void cleanup() { chooseLanguage({}); }

    void aLineIsTypedInPlaceAndUndoneInOneStep()
    {
        Writer studio(story());
        QCOMPARE(studio.column(), "Tea|Hello.|{gold} gold?|Yes|Eek.|Gold cup");
        QCOMPARE(studio.model().columnCount(), 3);
        QVERIFY(!studio.model().index(1, TextModel::Speaker).data(Qt::DecorationRole).value<QIcon>().isNull());
        studio.clickCell(1);
        Writer::write("\r You");
        QCOMPARE(studio.actions()[0]["say"], Json("Hello. You"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ShiftModifier);
        Writer::write("there.\r");
        QCOMPARE(studio.actions()[0]["say"], Json("Hello. You\nthere."));
        QCOMPARE(studio.table().currentIndex().row(), 2);
        Writer::write("Oops");
        QCOMPARE(studio.actions()[1]["ask"], Json("{gold} gold?Oops"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(studio.actions()[1]["ask"], Json("{gold} gold?"));

        studio.clickCell(4, TextModel::Speaker);
        Writer::write("Owl\r");
        QCOMPARE(studio.table().currentIndex().row(), 5);
        studio.press(Qt::Key_Right);
        Writer::write("s\r");
        QCOMPARE(studio.column(TextModel::Speaker), "|Elder|Elder||Owl|");
        QCOMPARE(studio.document().project().settings.items.value("cup").name.leading(), "Gold cups");
        for (int step = 0; step < 3; ++step)
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.document().isModified());
        QCOMPARE(studio.column(), "Tea|Hello.|{gold} gold?|Yes|Eek.|Gold cup");
    }

    void filtersChooseLinesAndATranslatedOneStaysInSight()
    {
        Writer studio(story(R"(["en", "fr", "de"])"));
        studio.choose("textMap", "cave");
        QCOMPARE(studio.column(), "Eek.");
        studio.choose("textMap", "All maps");
        studio.choose("textSpeaker", "Elder");
        studio.choose("textLanguage", "Deutsch");
        studio.click("untranslated");
        studio.clickCell(0, TextModel::TranslatedSpeaker);
        Writer::write("Alter\r");
        studio.clickCell(0, TextModel::Translation);
        Writer::write("Hallo.\r");
        COMPARE_JSON(
            studio.actions()[0],
            R"({"say": {"en": "Hello.", "de": "Hallo."}, "name": {"en": "Elder", "de": "Alter"}, "face": "potion"})");
        QCOMPARE(studio.actions()[1]["name"], studio.actions()[0]["name"]);
        QCOMPARE(studio.column(), "Hello.|{gold} gold?");
        studio.click("untranslated");
        studio.click("untranslated");
        QCOMPARE(studio.column(), "{gold} gold?");
        QCOMPARE(studio.shown<QLabel>("textCount")->text(), "1 of 6");
    }

    void wordsAreReplacedOneByOneOrAllAtOnce()
    {
        Writer studio(story());
        studio.press(Qt::Key_F, Qt::ControlModifier);
        Writer::write("gold");
        QCOMPARE(studio.column(), "{gold} gold?|Gold cup");
        studio.clickCell(0);
        studio.type("textReplacement", "tin");
        QCOMPARE(studio.column(), "{gold} tin?|Gold cup");
        studio.click("replace-text");
        QCOMPARE(studio.column(), "{gold} tin?|tin cup");

        studio.type("textWanted", "e");
        studio.click("textCase");
        studio.click("replace-texts");
        QCOMPARE(studio.column(), "Ttina|Htinllo.|{gold} tin?|Ytins|Etink.");
        QCOMPARE(studio.column(TextModel::Speaker), "|Eldtinr|Eldtinr||Bat");
        QCOMPARE(studio.document().undoStack().count(), 3);
    }

    void aScriptIsPastedAndMessagesAreAddedAndDeleted()
    {
        Writer studio(story());
        studio.clickCell(1);
        studio.paste("Ann: Hi.\nelder：「Sit.」");
        COMPARE_JSON(studio.actions()[2], R"({"say": "Sit.", "name": "Elder", "face": "potion"})");
        studio.press(Qt::Key_Return, Qt::ControlModifier);
        Writer::write("Drink.\r");
        COMPARE_JSON(studio.actions()[3], R"({"say": "Drink.", "name": "Elder", "face": "potion"})");
        studio.clickCell(2);
        studio.press(Qt::Key_Delete);
        studio.paste("Do sit.");
        QCOMPARE(studio.column(), "Tea|Hello.|Do sit.|Drink.|{gold} gold?|Yes|Eek.|Gold cup");
    }

    void aLineLeadsToItsEventWhereAScriptIsPastedToo()
    {
        Writer studio(story());
        studio.clickCell(4);
        studio.click("show-text-source");
        QCOMPARE(studio.shown<QLabel>("eventOwner")->text(), "bat, on cave");
        studio.paste("Elder: Shoo!\nIt flies off.");
        QVERIFY(!studio.model().isUpToDate());
        studio.press(Qt::Key_0, Qt::AltModifier);
        QCOMPARE(studio.column(), "Tea|Hello.|{gold} gold?|Yes|Eek.|Shoo!|It flies off.|Gold cup");
        QCOMPARE(studio.model().textAt(5).face, "potion");
        studio.clickCell(7);
        studio.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(studio.shown<QTableView>("items"));
    }

    void theCurrentLineShowsInTheGamesBox()
    {
        Writer studio(story());
        studio.clickCell(3);
        QVERIFY(eventually([&] { return studio.preview().contains("gold?") && studio.preview().contains("Yes"); }));
        studio.clickCell(4);
        QApplication::clipboard()->setText("First. " + QString("And so on. ").repeated(50) + "Last.");
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(eventually([&] { return studio.preview().contains("First.") && studio.preview().contains("Bat"); }));
        for (int page = 0; page < 9 && studio.shown<QPushButton>("next-page")->text() == "Next page"; ++page)
            studio.click("next-page");
        QVERIFY(studio.preview().contains("Last.") && !studio.preview().contains("First."));
        studio.click("next-page");
        VERIFY_CONTAINS(studio.preview(), "First.");
    }

    void aTranslationGoesOutAndComesBackInOneStep()
    {
        Writer studio(story());
        const QString path = studio.scratch.filePath("fr.csv");
        onDialog<QInputDialog>([&](QInputDialog& dialog) {
            dialog.setTextValue("French (fr)");
            answerFile(path);
            dialog.accept();
        });
        studio.click("export-texts");
        QByteArray csv = must(readFile(path, 1 << 20));
        VERIFY_OK(writeFile(path, csv.replace("Eek.,", "Eek.,Hiii.").replace("gold?,", "gold?,De l'or ?")));

        QString notes;
        onDialog<QFileDialog>([&](QFileDialog& dialog) {
            onDialog<QDialog>([&](QDialog& report) {
                notes = report.findChild<QPlainTextEdit*>()->toPlainText();
                report.accept();
            });
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
        studio.takeFocus();
        studio.click("import-texts");
        VERIFY_CONTAINS(notes, "the source has {gold}");
        QCOMPARE(studio.column(TextModel::Translation), "||De l'or ?||Hiii.|");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.document().isModified());
        QCOMPARE(studio.model().columnCount(), 3);
    }

    void aGameOfManyMapsIsListedOffTheUiThread()
    {
        Writer studio(largeGame({.maps = 12, .side = 16, .lines = 120, .variables = 5}).project);
        QCOMPARE(studio.model().rowCount(), 121);
        QCOMPARE(studio.model().textAt(120).map(), largeGameMap(11));
        studio.type("textWanted", "Aki");
        studio.type("textReplacement", "Ami");
        studio.click("replace-texts");
        QVERIFY(!studio.table().currentText());
        QVERIFY(eventually([&] { return studio.model().isUpToDate(); }));
        QCOMPARE(studio.model().speakers(), (QStringList{"Ami", "Bram"}));
    }

    void everyTabIsInSightInBothLanguages()
    {
        for (const char* language : {"en", "ja"}) {
            chooseLanguage(language);
            Writer studio(story(R"(["en", "fr", "de"])"));
            const QTabBar* tabs = studio.window.centralWidget()->findChild<QTabWidget*>()->tabBar();
            QCOMPARE(studio.window.size(), QSize(1280, 720));
            QVERIFY2(tabs->tabRect(0).left() >= 0 && tabs->tabRect(tabs->count() - 1).right() < tabs->width(),
                     language);
            const QWidget* filters = studio.shown<QWidget>("textWanted")->parentWidget();
            QVERIFY2(filters->minimumSizeHint().width() <= filters->width(), language);
        }
    }
};

TSUMIKI_TEST(TextsTabTest)
#include "TextsTabTest.moc"
