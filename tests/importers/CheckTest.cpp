#include "common/SizeLimits.h"
#include "editor/exporting/Trial.h"
#include "importers/check/Audit.h"
#include "media/SoundFile.h"
#include "tests/files/Glb.h"
#include "tests/files/Mutation.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class CheckTest : public QObject {
    Q_OBJECT

    static QString rulesOf(const Problems& problems)
    {
        QStringList rules;
        for (const Problem& problem : problems)
            rules << problem.rule;
        return rules.join(',');
    }

    static QString broken(const QString& name, const QByteArray& bytes)
    {
        return rulesOf(inspectAsset(name, bytes).problems);
    }
    static QString broken(const Glb& glb) { return broken("a.glb", glb.bytes()); }

private Q_SLOTS:
    void eachLimitOfAModelHoldsExactly()
    {
        const auto repeat = [](Json& list, qint64 count) { list.get_ref<Json::array_t&>().resize(count, list.back()); };
        const auto addEmpty = [](Glb& glb, qint64 count) {
            glb.json["accessors"].push_back({{"componentType", 5126}, {"count", count}, {"type", "SCALAR"}});
        };
        const std::map<QString, std::function<void(Glb&, int)>> fillers{
            {"nodes", [&](Glb& glb, int past) { repeat(glb.json["nodes"], 2000 + past); }},
            {"meshes", [&](Glb& glb, int past) { repeat(glb.json["meshes"], 500 + past); }},
            {"primitives", [&](Glb& glb, int past) { repeat(glb.json["meshes"][0]["primitives"], 2000 + past); }},
            {"images", [&](Glb& glb, int past) { repeat(glb.json["images"], 20 + past); }},
            {"elements", [&](Glb& glb, int past) { addEmpty(glb, 4'000'000 - 32 + past); }},
            {"animation",
             [&](Glb& glb, int past) {
                 glb.json["animations"][0]["samplers"][0] = {{"input", 8}, {"output", 8}};
                 addEmpty(glb, 524'288 - 2 + past);
             }},
            {"file-size",
             [&](Glb& glb, int past) {
                 glb.binary += QByteArray(limits::kModelBytes - glb.bytes().size() + past, '\0');
             }},
        };
        for (const auto& [rule, fill] : fillers) {
            for (const int past : {0, 1}) {
                Glb glb = Glb::banner();
                fill(glb, past);
                QCOMPARE(broken(glb), past == 0 ? "" : rule);
            }
        }
    }

    void anImagesSizeHoldsExactlyLooseOrEmbedded()
    {
        for (const auto& [size, rule] : {std::pair(QSize(4096, 4096), ""),
                                         {{4097, 4096}, "image-size"},
                                         {{8192, 1}, ""},
                                         {{1, 8193}, "image-size"}}) {
            QCOMPARE(broken("a.png", pngOf(size)), rule);
            Glb glb = Glb::banner();
            glb.json["images"][0]["bufferView"] = glb.addView(pngOf(size));
            QCOMPARE(broken(glb), rule);
        }
        QCOMPARE(broken("a.png", pngOf(QSize(1, 1)).replace(16, 8, QByteArray(8, '\x7f'))), "image-size");
    }

    void musicIsWarnedOfOnlyWhereItIsPlayedAsASound()
    {
        Game game(R"({"streamed": ["a.wav"]})");
        game.map("0").project.maps["main"].setEvents(
            Json::parse(R"([{"on": "start", "do": [{"music": "a.wav"}, {"sound": "a.wav"}]}])"));
        const Audit audit(game.project);
        QCOMPARE(audit.advice.size(), 1U);
        QCOMPARE(audit.advice.front().cause.place, "events.0.do.1");
    }

    void aFaceThatItsSheetLacksIsAProblem()
    {
        Game game;
        game.map("0")
            .tileset("people", sheetOfColours({"red", "blue"}, 8), 8)
            .project.maps["main"]
            .setEvents(Json::parse(
                R"([{"on": "start", "do": [{"say": "Hi", "face": "people/1"}, {"say": "Ho", "face": "people/2"}]}])"));
        const QStringList problems = Audit(game.project).messages().filter("a frame");
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems[0], "Ho");
    }

    void eachBudgetOfAProjectHoldsExactly()
    {
        for (const int past : {0, 1}) {
            const auto over = [&](const Game& game, const char* rule) {
                QCOMPARE(rulesOf(Audit(game.project).problems), past == 0 ? "" : rule);
            };
            Game many;
            for (int index = 0; index < 64 + past; ++index)
                many.file(fill("assets/%1.png", index), pngOf(QSize(1, 1)));
            over(many, "total-files");
            over(Game().file("assets/a.png", pngOf(QSize(1, 1)).leftJustified(limits::kAssetBytes + past, '\0')),
                 "total-size");
            over(Game().file("assets/a.wav", wavOf(0, 6 * 1024 * 1024 + past, 8000)), "total-audio");
            Game pixels
                = Game().file("assets/a.png", pngOf(QSize(4096, 4096))).file("assets/b.png", pngOf(QSize(8192, 2048)));
            over(past == 0 ? pixels : pixels.file("assets/c.png", pngOf(QSize(1, 1))), "total-pixels");
        }
    }

    void namesAndEndingsAreJudged()
    {
        QVERIFY(!nameProblem("0a._-" + QString(31, 'z') + ".png"));
        for (const QString& name :
             QStringList{QString(37, 'z') + ".png", "A.png", "_a.png", "a b.png", "勇者.png", "a.png\n"})
            QVERIFY(nameProblem(name));
        QCOMPARE(broken("a.jpg", pngOf(QSize(1, 1))), "type");
        QCOMPARE(broken("a.png", encoded(noise({4, 4}), "BMP")), "type");
        QCOMPARE(broken("a.jpeg", encoded(noise({4, 4}), "JPEG")), "");
    }

    void aFileCutShortIsCorrupt()
    {
        const FileSet files{{"a.png", pngOf(noise({64, 64}))},
                            {"a.jpg", encoded(noise({64, 64}), "JPEG")},
                            {"a.webp", encoded(noise({64, 64}), "WEBP")},
                            {"a.wav", wavOf(5, 999, 8000)},
                            {"a.ogg", toneOf(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, 44'100)},
                            {"a.mp3", toneOf(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 2, 44'100)},
                            {"a.glb", Glb::banner().bytes()}};
        for (const auto& [name, bytes] : files) {
            QCOMPARE(name + broken(name, bytes), name);
            for (const int percent : {50, 85})
                QCOMPARE(name + broken(name, bytes.left(bytes.size() * percent / 100)), name + "corrupt");
        }
    }

    void everyIndexAndRangeMustHold()
    {
        const std::map<std::string, Json> damage{{"/accessors/0/count", 10},
                                                 {"/accessors/0/byteOffset", 4},
                                                 {"/accessors/1/bufferView", 2},
                                                 {"/bufferViews/1/byteLength", 9999},
                                                 {"/nodes/0/children", Json::array({0})},
                                                 {"/nodes/0/mesh", -1},
                                                 {"/meshes/0/primitives/0/material", 0},
                                                 {"/accessors", "none"}};
        for (const auto& [path, value] : damage) {
            Glb glb = Glb::hills(3);
            glb.json[Json::json_pointer(path)] = value;
            QCOMPARE(broken(glb), "corrupt");
        }
        Glb glb = Glb::hills(3);
        glb.json["accessors"][0]["count"] = 8;
        VERIFY_CONTAINS(inspectAsset("a.glb", glb.bytes()).problems.at(0).message,
                        "names a vertex that does not exist");
    }

    void allOfAFilesProblemsComeAtOnce()
    {
        Glb glb = Glb::banner();
        glb.json["images"][0] = {{"uri", "skin.png"}};
        glb.json["extensionsUsed"].push_back("KHR_materials_sheen");
        glb.json["nodes"].get_ref<Json::array_t&>().resize(2500, Json::object());
        const Problems problems = inspectAsset("a.glb", glb.bytes()).problems;
        QCOMPARE(rulesOf(problems), "nodes,external-uri,extension");
        COMPARE_JSON((Json{problems[0].actual, problems[0].limit}), "[2500, 2000]");
        VERIFY_CONTAINS(problems[0].message, "2,500, and the limit is 2,000. Join objects");
    }

    void damageIsAlwaysAnswered()
    {
        int refused = 0;
        for (quint32 seed = 0; seed < 1000; ++seed) {
            const QByteArray choices = seededChoices(seed);
            Chooser choose(choices);
            const Inspection inspection = inspectAsset({}, damagedAsset(choose));
            refused += inspection.breaks("corrupt") ? 1 : 0;
        }
        QVERIFY(refused > 300 && refused < 1000);
    }

    void realFilesGetTheirExpectedVerdictsAndCounts()
    {
        if (corpusPath("models").isEmpty())
            QSKIP("The corpus of real files is not here.");
        for (const QString folder : {"models", "images", "sounds"}) {
            for (const CorpusRow& row : corpusTable(folder)) {
                const Inspection file = inspectFile(corpusPath(folder + '/' + row["file"]));
                const bool isOtherFormat = row["format"] == "gif" || row["format"] == "bmp";
                QCOMPARE(row["file"] + rulesOf(file.problems),
                         row["file"]
                             + (isOtherFormat                    ? "type"
                                    : row["verdict"] == "refuse" ? row["reasons"]
                                                                 : ""));
                for (const auto& stat : file.stats.items()) {
                    if (stat.value().is_structured())
                        continue;
                    const QString expected = row[QString::fromStdString(stat.key()).replace("Keys", "_keys")];
                    QVERIFY2(std::abs(stat.value().get<double>() - expected.toDouble()) < 0.06,
                             qPrintable(row["file"] + ' ' + toBytes(file.stats)));
                }
            }
        }
    }

    void whatMayBeInAFileThatCannotBeReadIsNotCalledMissing()
    {
        const Game needy = Game(R"({"startMap": "main", "kinds": {"a": {"appearance": {"sprite": "hero"}, "events":
            [{"on": "talk", "if": "met == 1", "do": [{"hide": "gate"}, {"go": "main"}]}]}}})");
        const QTemporaryDir game;
        VERIFY_OK(createProject(game.path(), needy.project));
        for (const char* path : {"maps/main.json", "sprites/hero.json"}) {
            QVERIFY(QDir().mkpath(QFileInfo(game.filePath(path)).path()));
            VERIFY_OK(writeFile(game.filePath(path), "{"));
        }
        const ProjectFolder folder = *ProjectFolder::open(game.path());
        const Audit audit = wholeAuditOf(folder.project(), folder);
        QCOMPARE(audit.problems.size() + audit.advice.size(), 2);
        QCOMPARE(std::ranges::count(audit.problems, QString("unreadable"), &Problem::rule), 2);
    }
};

TSUMIKI_TEST(CheckTest)
#include "CheckTest.moc"
