#include "editor/writing/Translating.h"
#include "editor/edits/TabbedText.h"
#include "project/model/References.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Texts on their way to a spreadsheet and back.
class TranslatingTest : public QObject {
    Q_OBJECT

    static inline const EventOwner kMain{EventOwner::Sort::Map, kFirstMapName};

    static Project saying(const Json& actions)
    {
        Project project = Yard("[]", R"({"title": null, "meta": {"languages": ["en"]}})").project;
        setEvents(project, kMain, {{{"on", "start"}, {"do", actions}}});
        return project;
    }

    static Project sayingEach(const QStringList& lines)
    {
        Json actions = Json::array();
        for (const QString& line : lines)
            actions.push_back({{"say", line}});
        return saying(actions);
    }

    static TranslationFile translated(const Project& project, const QStringList& translations)
    {
        TranslationFile file = translationFileOf(project, "fr");
        for (qsizetype row = 0; row < translations.size(); ++row)
            file.rows.at(row).translation = translations[row];
        return must(readTranslationFile(writeTranslationFile(file)));
    }

    /// Returns the notes.
    static QString take(Project& project, const TranslationFile& file)
    {
        const ImportedTexts imported = must(importTexts(project, file));
        imported.applyTo(project);
        return imported.notes.join('\n');
    }

    static QStringList frenchOf(const Project& project)
    {
        QStringList texts;
        for (const GameText& text : textsOf(project))
            texts << text.wording.only("fr", "en");
        return texts;
    }

    static TextRows cellsOf(const TranslationFile& file)
    {
        return splitText(QString::fromUtf8(writeTranslationFile(file)), ',').rows;
    }

private Q_SLOTS:
    void noCellIsAFormulaANumberOrADateAndEachComesBack()
    {
        const QStringList risky{"=1+1", "+81",    "- Hello", "@all",  " =A1",   "\t=A1", "＝A1", "007",
                                "1/2",  "3-4",    "1e5",     "10:30", "5 PM",   "May 5", "50%",  "$5",
                                "(5)",  "1月2日", "１２",    "TRUE",  "'=kept", "''7"};
        const QStringList plain{"'Tis",       "5 apples", "May",         "a,b;c\t\"d\"",
                                "two\nlines", " spaces ", "こんにちは😀", "…"};
        const QStringList all = risky + plain;
        Project project = sayingEach(all);
        const TranslationFile file = translated(project, all);
        QVERIFY(writeTranslationFile(file).startsWith("\xef\xbb\xbfid,where,source,fr\r\n"));
        QCOMPARE(take(project, file), "");
        QCOMPARE(frenchOf(project), all);
        QCOMPARE(project.settings.meta.languages, (QStringList{"en", "fr"}));
        const TextRows cells = cellsOf(translationFileOf(project, "fr"));
        for (qsizetype row = 0; row < all.size(); ++row) {
            const QString expected = row < risky.size() ? '\'' + all[row] : all[row];
            QCOMPARE(cells[row + 1].mid(2), (QStringList{expected, expected}));
        }
    }

    void itComesBackHoweverItWasSaved_data()
    {
        // %1 and %2 are the rows' ids.
        QTest::addColumn<QString>("text");
        QTest::newRow("semicolons") << "sep=;\nid;where;source;fr\n%1;;One, two;Un, deux\n%2;;Three;Trois";
        QTest::newRow("tabs") << "id\twhere\tsource\tfr\r%1\t\tOne, two\tUn, deux\r%2\t\tThree\tTrois\r";
        QTest::newRow("title and empty rows")
            << "My game,,\n,,\nID,Source,FR\n\n%1,\"One, two\",\"Un, deux\"\n,,\n%2,Three,Trois\nTotal,2,\n";
        QTest::newRow("other columns, sorted")
            << "No,fr,QA,source,id,\n1,Trois,ok,Three,%2,hm\n2,\"Un, deux\",ok,\"One, two\",%1,\n";
        QTest::newRow("spaces") << "id, source, fr\n%1, \"One, two\", \"Un, deux\"\n%2, Three, Trois\n";
        QTest::newRow("twice") << "id;source;fr\n%1;One, two;Un, deux\nid;source;fr\n%2;Three;Trois\n%2;Three;Trois\n";
    }

    void itComesBackHoweverItWasSaved()
    {
        QFETCH(QString, text);
        const Project original = sayingEach({"One, two", "Three"});
        const TranslationFile file = translationFileOf(original, "fr");
        text = fill(text, file.rows[0].id, file.rows[1].id);
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        for (const QByteArray& bytes : {text.toUtf8(), QByteArray(utf16(text))}) {
            Project project = original;
            QCOMPARE(take(project, must(readTranslationFile(bytes))), "");
            QCOMPARE(frenchOf(project), (QStringList{"Un, deux", "Trois"}));
        }
    }

    void aBadFileIsRefusedWithWhatToDo()
    {
        const auto refusal = [](const QByteArray& bytes) {
            return errorOf(readTranslationFile(bytes).and_then(
                [](const TranslationFile& file) { return importTexts(sayingEach({"Hi"}), file); }));
        };
        VERIFY_CONTAINS(refusal(""), "no row with the headings");
        VERIFY_CONTAINS(refusal("PK\3\4"), "workbook");
        VERIFY_CONTAINS(refusal("id,source,fr\na:b,Tea,Th\xe9\n"), "CSV UTF-8");
        VERIFY_CONTAINS(refusal("id,source,French\n"), "no column has a language's code");
        VERIFY_CONTAINS(refusal("id,source,fr,de\na:b,Yes,Oui,Ja\n"), "both \"fr\" and \"de\"");
        VERIFY_CONTAINS(refusal("id,source,fr\na:b,Hi,\"Salut, t"), "row 2 has a cell whose quotes");
        VERIFY_CONTAINS(refusal("id,source,fr\na:b,Hi,Salut, toi"), "row 2 has more cells");
        VERIFY_CONTAINS(refusal("id,source,fr\na:b,Bye,Salut"), "none of its rows");
    }

    void indonesianIsToldFromTheIds()
    {
        Project project = sayingEach({"Yes"});
        TranslationFile file = translationFileOf(project, "id");
        file.rows[0].translation = "Ya";
        take(project, must(readTranslationFile(writeTranslationFile(file))));
        QCOMPARE(textsOf(project)[0].wording.only("id", "en"), "Ya");
    }

    void rowsThatNeedALookAreNamed()
    {
        const TranslationFile file
            = translated(sayingEach({"Go nroth now.", "a", "{gold} left", "b", "Old", "c", "Hi", "Same"}),
                         {"Au nord.", "", "{or} restent", "", "Vieux", "", "#NAME?", "Pareil"});
        Project project = sayingEach({"Go north now.", "a", "{gold} left", "b", "Something else", "c", "Hi", "Same"});
        const QStringList notes = take(project, file).split('\n');
        QCOMPARE(frenchOf(project), (QStringList{"Au nord.", "", "{or} restent", "", "", "", "", "Pareil"}));
        QCOMPARE(notes.size(), 4);
        VERIFY_CONTAINS(notes[0], fill("row 2 (%1): its source has changed. Check", file.rows[0].id));
        VERIFY_CONTAINS(notes[1], "the source has {gold}, and the translation has {or}");
        VERIFY_CONTAINS(notes[2], "its source has changed, or the line is gone");
        VERIFY_CONTAINS(notes[3], "took it for a formula");
    }

    void anEmptyCellKeepsItsTranslationAndAnUntouchedFileChangesNothing()
    {
        const Project project = Game::fromTemplate("adventure").project;
        for (const char* language : {"en", "ja", "fr"}) {
            TranslationFile file
                = must(readTranslationFile(writeTranslationFile(translationFileOf(project, language))));
            file.rows[0].translation.clear();
            const ImportedTexts imported = must(importTexts(project, file));
            QVERIFY(imported.changed.empty());
            QCOMPARE(imported.notes.filter("source has changed"), QStringList());
        }
    }

    void aSpeakerHasOneRow()
    {
        Project project = saying(Json::parse(R"([{"say": "a", "name": "Elder"}, {"say": "b", "name": "Elder"}])"));
        const TranslationFile file = translated(project, {"Doyen", "A", "B"});
        QCOMPARE(std::ssize(file.rows), 3);
        take(project, file);
        QCOMPARE(frenchOf(project), (QStringList{"Doyen", "A", "Doyen", "B"}));
    }

    void theSameWordsKeepTheirOwnTranslationsWhenLinesMove()
    {
        const TranslationFile file
            = translated(sayingEach({"Tea?", "Yes", "Not tired?", "Yes", "Bye"}), {"", "Oui", "", "Si", ""});
        Project project = sayingEach({"New?", "Yes", "Tea?", "Yes", "Not tired?", "Yes", "Bye"});
        QCOMPARE(take(project, file), "");
        QCOMPARE(frenchOf(project), (QStringList{"", "", "", "Oui", "", "Si", ""}));

        project = sayingEach({"Other?", "Yes", "More?", "Yes"});
        VERIFY_CONTAINS(take(project, file), "it is not clear which");
        QCOMPARE(frenchOf(project).join(QString()), "");
    }

    /// Nothing could tell that from a line that was deleted, and written again word for word.
    void whatIsSaidOnceKeepsItsTranslationAmongOtherNeighbours()
    {
        const TranslationFile file = translated(sayingEach({"Tea?", "Gladly", "Bye"}), {"", "Volontiers", ""});
        Project project = sayingEach({"Bye", "Some cake?", "Gladly"});
        take(project, file);
        QCOMPARE(frenchOf(project), (QStringList{"", "", "Volontiers"}));
    }

    void renamingLosesNothing()
    {
        Project project = Yard(R"([{"id": "he", "kind": "post", "events": [{"on": "talk", "do": [{"say": "Ready."}]}]},
            {"id": "she", "kind": "post", "events": [{"on": "talk", "do": [{"say": "Ready."}]}]}])",
                               R"({"title": null, "items": {"potion": {"name": "Potion"}}})")
                              .project;
        const TranslationFile file = translated(project, {"Prêt.", "Prête.", "Fiole"});
        renameEverywhere(project, Named::Map, "main", "town");
        renameEverywhere(project, Named::Item, "potion", "tonic");
        renameThing(project, "town", std::next(project.maps["town"].things().begin())->id, "boy");
        QCOMPARE(take(project, file), "");
        QCOMPARE(frenchOf(project), (QStringList{"Prêt.", "Prête.", "Fiole"}));
    }

    /// Each line has a face by which the test knows it, and which is in no file. Some answers recur.
    void afterRandomEditsNoTranslationIsOnAnotherLine()
    {
        int kept = 0;
        int found = 0;
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            int count = 0;
            const auto exchange = [&] {
                const auto line = [&](const QString& text) {
                    return Json{{"say", text}, {"face", fill("f%1", ++count)}};
                };
                // The first four make sure that each answer recurs.
                const bool isYes = count < 8 ? count < 4 : random.bounded(2) == 0;
                const QString question = fill("Question %1, \"%2\"?", count, random.generate());
                return Json{{"scene", {line(question), line(isYes ? "Yes" : "-1")}}};
            };
            Json actions = Json::array();
            for (int made = 0; made < 12; ++made)
                actions.push_back(exchange());
            QStringList faces;
            for (const GameText& text : textsOf(saying(actions)))
                faces << text.face;
            TranslationFile file = translated(saying(actions), faces);
            std::shuffle(file.rows.begin(), file.rows.end(), random);

            const auto anyPlace = [&] { return actions.begin() + random.bounded(static_cast<int>(actions.size())); };
            const auto taken = anyPlace();
            const Json moved = std::move(*taken);
            actions.erase(taken);
            actions.insert(anyPlace(), moved);
            const Json added = exchange();
            actions.insert(anyPlace(), added);
            actions.erase(anyPlace());
            Project project = saying(actions);
            take(project, file);
            for (const GameText& text : textsOf(project)) {
                const QString french = text.wording.only("fr", "en");
                QVERIFY2(french.isEmpty() || french == text.face, qPrintable(fill("seed %1: %2", seed, text.id())));
                kept += faces.contains(text.face) ? 1 : 0;
                found += french.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY2(found > kept * 95 / 100, qPrintable(fill("%1 of %2", found, kept)));
    }

    void theCommandsExportAndImport()
    {
        const QTemporaryDir work;
        VERIFY_OK(createProject(work.filePath("game"), sayingEach({"Hello", "{gold} left"})));
        const auto run = [&](const QString& command) { return runProgram("tsumiki text " + command, work.path()); };
        QCOMPARE(run("export game --language PT_br -o out.csv").status, 0);
        QByteArray csv = must(readFile(work.filePath("out.csv"), 1 << 20));
        QVERIFY(csv.contains("id,where,source,pt-BR\r\n"));
        VERIFY_CONTAINS(run("export game --language Portuguese -o out.csv").messages, "no language's code");

        const FileSet before = filesOf(must(loadProject(work.filePath("game"))));
        VERIFY_OK(writeFile(work.filePath("cut.csv"), csv.replace("Hello,", "Hello,Olá") + "a:b,c,d,\"e"));
        const Outcome refused = run("import game cut.csv");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.messages, "cut.csv: row 4");
        QCOMPARE(filesOf(must(loadProject(work.filePath("game")))), before);

        VERIFY_OK(writeFile(work.filePath("out.csv"), csv.replace("left,", "left,restam")));
        const Outcome imported = run("import game out.csv");
        QCOMPARE(imported.status, 0);
        VERIFY_CONTAINS(imported.messages, "out.csv: row 3");
        const Project project = must(loadProject(work.filePath("game")));
        QCOMPARE(project.settings.meta.languages, (QStringList{"en", "pt-BR"}));
        COMPARE_JSON(eventsOf(project, kMain)[0]["do"][0], R"({"say": {"en": "Hello", "pt-BR": "Olá"}})");
    }
};

TSUMIKI_TEST(TranslatingTest)
#include "TranslatingTest.moc"
