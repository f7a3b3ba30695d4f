#include "common/SizeLimits.h"
#include "editor/importing/Import.h"
#include "importers/check/ImageCheck.h"
#include "importers/sheets/SheetMetadata.h"
#include "media/GltfJson.h"
#include "media/SoundFile.h"
#include "tests/files/Glb.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class FitTest : public QObject {
    Q_OBJECT

    static constexpr Cost kAllTheRoom{limits::kAssetBytes, limits::kAssetPixels, limits::kAudioBytes};
    std::unique_ptr<QTemporaryDir> m_folder;

    QString put(const QString& name, const QByteArray& bytes) const
    {
        QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        return writeFile(path, bytes) ? path : QString();
    }

    /// Every result must pass the check.
    Fitted fit(const QString& name, const QByteArray& bytes, const Cost& room = kAllTheRoom) const
    {
        const Result<Fitted> fitted = fitFile(put(name, bytes), room);
        const Problems problems
            = fitted ? inspectAsset(legalName(name, fitted->bytes), fitted->bytes).problems : Problems();
        if (!fitted || !problems.empty())
            QTest::qFail(qPrintable(fitted ? problems[0].message : fitted.error()), __FILE__, __LINE__);
        return fitted.value_or(Fitted());
    }

    static Json statsOf(const Fitted& fitted) { return inspectAsset({}, fitted.bytes).stats; }

    static std::vector<ImportedFile> plan(const Project& project, const QStringList& paths, bool fits = true)
    {
        ImportProgress progress;
        return planImport(project, paths, fits, progress);
    }

    static Json validatorErrors(const QStringList& paths)
    {
        QProcess node;
        node.start("node", QStringList{TSUMIKI_SOURCE_DIR "/tests/support/validate.mjs"} + paths);
        node.waitForFinished(-1);
        return Json::parse(node.readAllStandardOutput());
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void whatFitsIsLeftAsItIs()
    {
        for (const auto& [name, bytes] : FileSet{{"a.glb", Glb::banner().bytes()},
                                                 {"a.jpg", encoded(noise({8, 8}), "JPEG")},
                                                 {"a.wav", wavOf(1, 9, 8000)}}) {
            QCOMPARE(fit(name, bytes).bytes, bytes);
            QCOMPARE(fit(name, bytes).changes, QStringList());
        }
    }

    void aTextureIsFoundAsRealFilesNameIt()
    {
        put("pack/hero/Tex/My Skin.PNG", pngOf(QSize(7, 1)));
        put("pack/Textures/shared.png", pngOf(QSize(7, 1)));
        put("pack/private.png", pngOf(QSize(7, 1)));
        put("pack/hero/notes.png", "not an image");
        const std::map<QString, bool> names{{"Tex\\My Skin.PNG", true},
                                            {"Tex/My%20Skin.PNG", true},
                                            {"tex/my skin.png ", true},
                                            {"C:\\Users\\a\\My Skin.PNG", true},
                                            {"../Textures/shared.png", true},
                                            {"../private.png", false},
                                            {m_folder->filePath("pack/private.png"), false},
                                            {"notes.png", false},
                                            {"gone.png", false}};
        for (const auto& [name, isEmbedded] : names) {
            Glb glb = Glb::banner();
            glb.json["images"][0] = {{"uri", name}};
            const Fitted fitted = fit("pack/hero/a.glb", glb.bytes());
            QCOMPARE(inspectAsset({}, fitted.bytes).cost.pixels, isEmbedded ? 7 : 0);
            VERIFY_CONTAINS(fitted.changes.join('\n'), isEmbedded ? "Embedded " + name : name + " was not found");
        }
    }

    void extensionsAreRewrittenOrDroppedWithTheLossNamed()
    {
        Glb glb = Glb::banner();
        glb.json["extensionsUsed"] = {"KHR_materials_unlit", "EXT_texture_webp", "KHR_materials_sheen"};
        glb.json["images"][0]
            = {{"bufferView", glb.addView(encoded(noise({5, 1}), "WEBP"))}, {"mimeType", "image/webp"}};
        glb.json["textures"][0] = {{"extensions", {{"EXT_texture_webp", {{"source", 0}}}}}};
        const Fitted fitted = fit("a.glb", glb.bytes());
        QCOMPARE(gltf::splitGlb(fitted.bytes).json["images"][0]["mimeType"], "image/png");
        VERIFY_CONTAINS(fitted.changes.join('\n'), "Dropped KHR_materials_sheen");
        glb.json["textures"][0] = {{"extensions", {{"KHR_texture_basisu", {{"source", 0}}}}}};
        VERIFY_CONTAINS(errorOf(fitFile(put("b.glb", glb.bytes()), kAllTheRoom)),
                        "Export it again with texture compression turned off");
    }

    void aModelIsShrunkOnlyAsFarAsTheLimitsRequire()
    {
        Glb textured = Glb::banner();
        textured.json["images"][0]["bufferView"] = textured.addView(pngOf(noise({1700, 1700})));
        QStringList results;
        for (const Glb& glb : {textured, Glb::hills(560)}) {
            const Fitted fitted = fit("a.glb", glb.bytes());
            QVERIFY2(fitted.bytes.size() > limits::kModelBytes * 3 / 4, qPrintable(fitted.changes.join('\n')));
            results << put(fill("%1.glb", results.size()), fitted.bytes);
        }

        Glb animated = Glb::banner();
        std::vector<float> times(100'000);
        std::iota(times.begin(), times.end(), 0);
        const Json sampler{{"input", animated.addFloats("SCALAR", times)},
                           {"output", animated.addFloats("VEC3", std::vector<float>(300'000))}};
        animated.json["animations"][0]["samplers"][0] = sampler;
        animated.json["animations"] = Json::array_t(6, animated.json["animations"][0]);
        animated.json["nodes"].get_ref<Json::array_t&>().resize(2500, Json::object());
        const Fitted fitted = fit("a.glb", animated.bytes());
        QVERIFY(statsOf(fitted)["animationKeys"] > 490'000);
        COMPARE_JSON((Json{statsOf(fitted)["nodes"], statsOf(fitted)["animations"]}), "[2, 6]");
        COMPARE_JSON(validatorErrors(results << put("2.glb", fitted.bytes)), "[[], [], []]");
    }

    void anObjKeepsItsTextureAndGetsASensibleScale()
    {
        put("Paint.MTL", "newmtl m\nmap_Kd .\\skin.bmp\n");
        put("skin.bmp", encoded(noise({4, 4}), "BMP"));
        const Fitted fitted
            = fit("a.obj", "mtllib paint.mtl\nv 0 0 0\nv 800 0 0\nv 0 400 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n");
        COMPARE_JSON((Json{statsOf(fitted)["triangles"], statsOf(fitted)["images"]}), "[1, 1]");
        VERIFY_CONTAINS(fitted.changes.join('\n'), "Scaled from 800 units to 2 blocks");
    }

    void imagesAreConvertedAndScaledToTheRoom()
    {
        QVERIFY(fit("a.bmp", encoded(noise({4, 4}), "BMP")).bytes.startsWith("\x89PNG"));
        QVERIFY(!ImageFile(fit("a.png", pngOf(noise({4, 4}).convertedTo(QImage::Format_RGBA64))).bytes).isDeep());
        COMPARE_JSON(statsOf(fit("a.png", pngOf(QSize(16'384, 4)))), R"({"width": 8192, "height": 2})");
        COMPARE_JSON(statsOf(fit("a.png", pngOf(QSize(400, 100)), {limits::kMiB, 10'000, 0})),
                     R"({"width": 200, "height": 50})");
        QVERIFY(fit("a.png", pngOf(noise({200, 200})), {50'000, 1 << 20, 0}).bytes.size() <= 50'000);
        VERIFY_CONTAINS(errorOf(fitFile(put("b.png", pngOf(QSize(16'385, 1))), kAllTheRoom)), "16384 a side");
    }

    void paddingGoesBeforeAnyPixelDoes()
    {
        for (const char* format : {"png", "jpg", "webp"}) {
            const QByteArray image = encoded(noise({64, 64}), format);
            const Fitted fitted = fit(QString("a.") + format, image + QByteArray(1 << 20, '\0'),
                                      {image.size(), limits::kAssetPixels, 0});
            QVERIFY2(fitted.bytes == image, format);
        }
    }

    void aSoundKeepsItsPitchWhenResampledAndMixedDown()
    {
        const Fitted fitted
            = fit("a.flac", toneOf(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 2, 96'000), {limits::kMiB, 0, 100'000});
        COMPARE_JSON(statsOf(fitted), R"({"seconds": 1.0, "channels": 1, "rate": 22050})");
        const std::vector<float> samples = SoundFile(fitted.bytes).read(22'050, 1);
        int rises = 0;
        for (std::size_t at = 1; at < samples.size(); ++at)
            rises += samples[at - 1] < 0.2 && samples[at] >= 0.2 ? 1 : 0;
        QCOMPARE(rises, 440);
        VERIFY_CONTAINS(errorOf(fitFile(m_folder->filePath("a.flac"), {limits::kMiB, 0, 1000})), "Shorten it");
    }

    void aFlacFileThatWasCutShortIsRefused()
    {
        const QByteArray whole = toneOf(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 1, 44'100);
        const QString path = m_folder->filePath("short.flac");
        for (const qsizetype length : {qsizetype{200}, whole.size() / 2}) {
            VERIFY_OK(writeFile(path, whole.first(length)));
            VERIFY_CONTAINS(errorOf(fitFile(path, kAllTheRoom)), "does not decode to its end");
        }
    }

    void aSoundThatABrowserMayNotPlayIsConverted()
    {
        for (const int format :
             std::initializer_list<int>{SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM, SF_FORMAT_DOUBLE, SF_FORMAT_GSM610}) {
            const Fitted fitted = fit("a.wav", toneOf(SF_FORMAT_WAV | format, 1, 8000), kAllTheRoom);
            QVERIFY(fitted.bytes.startsWith("OggS") && SoundFile(fitted.bytes).suitsBrowsers());
        }
        const QByteArray opus = toneOf(SF_FORMAT_OGG | SF_FORMAT_OPUS, 1, 48'000);
        QVERIFY(fit("a.ogg", opus, kAllTheRoom).bytes.contains("\1vorbis"));
        const QByteArray plain = toneOf(SF_FORMAT_WAV | SF_FORMAT_PCM_24, 2, 44'100);
        QCOMPARE(fit("a.wav", plain, kAllTheRoom).bytes, plain);
    }

    void aSoundThatWouldBeConvertedToNothingIsRefused()
    {
        VERIFY_CONTAINS(errorOf(fitFile(put("a.wav", wavOf(9, 5, 1'000'000)), kAllTheRoom)), "millisecond");
        QCOMPARE(statsOf(fit("a.wav", wavOf(9, 1000, 1'000'000)))["rate"], 48'000);
    }

    void anOggWithACoverIsWhole()
    {
        const auto page = [](char flags, const QByteArray& body) {
            return QByteArray("OggS\0", 5) + flags + QByteArray(8, 0) + "cov!" + QByteArray(8, 0) + '\1'
                + static_cast<char>(body.size()) + body;
        };
        const QByteArray covered
            = page(2, "\200theora") + toneOf(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, 8000) + page(4, "picture");
        QVERIFY(inspectAsset("a.ogg", covered).problems.empty());
        QVERIFY(inspectAsset("a.ogg", covered.chopped(50)).breaks("corrupt"));
        QVERIFY(!fit("a.ogg", covered, kAllTheRoom).bytes.contains("theora"));
    }

    void surroundKeepsItsCentreInTheMiddle()
    {
        for (const auto& [format, centre] :
             {std::pair<int, int>(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 2), {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1}}) {
            SoundFile surround(format, 6, 48'000);
            for (int frame = 0; frame < 48'000; ++frame) {
                std::array<float, 6> levels{};
                levels[centre] = std::sin(static_cast<float>(frame) / 20) / 2;
                surround->writef(levels.data(), 1);
            }
            SoundFile fitted(fit("a", surround.finish(), kAllTheRoom).bytes);
            QCOMPARE(fitted->channels(), 2);
            const std::vector<float> stereo = fitted.read(48'000, 2);
            std::array<float, 2> loudest{};
            for (std::size_t at = 0; at < stereo.size(); ++at)
                loudest[at % 2] = std::max(loudest[at % 2], stereo[at]);
            QVERIFY(loudest[0] > 0.08 && std::abs(loudest[0] - loudest[1]) < 0.01);
        }
    }

    void aMadeUpNameIsUniqueAndAGivenOneReplaces()
    {
        const Project project = Game().file("assets/hero-1.png", pngOf(QSize(9, 9))).project;
        const QByteArray png = pngOf(QSize(1, 1));
        QStringList names;
        for (const ImportedFile& imported : plan(project,
                                                 {put("勇者 Hero (1).PNG", png), put("hero-1.png", png),
                                                  put("剣.jpg", png), put(QString(60, 'x') + ".png", png)}))
            names << imported.name;
        QCOMPARE(names, (QStringList{"hero-1-2.png", "hero-1.png", "image.png", QString(36, 'x') + ".png"}));
    }

    void aReplacementIsJudgedOnTheTotalsAfterIt()
    {
        const QByteArray large = pngOf(QSize(1, 1)).leftJustified(15 * limits::kMiB, '\0');
        const Project project = Game().file("assets/a.png", large).project;
        QVERIFY(plan(project, {put("a.png", large + "more")}, false).at(0).isAdmitted());
        QVERIFY(plan(project, {put("b.png", large)}, false).at(0).after.breaks("total-size"));
    }

    void aFoldersModelTakesItsTextureAlong()
    {
        Glb glb = Glb::banner();
        glb.json["images"][0] = {{"uri", "skin.png"}};
        for (const auto& [name, bytes] : FileSet{{"z.glb", glb.bytes()},
                                                 {"skin.png", pngOf(QSize(1, 1))},
                                                 {"deep/icon.png", pngOf(QSize(1, 1))},
                                                 {"readme.txt", "hi"}})
            put(name, bytes);
        const FileChanges changes = changesOf(plan({}, {m_folder->path()}));
        QVERIFY(changes.size() == 2 && changes.contains("assets/z.glb") && changes.contains("assets/icon.png"));
    }

    void realModelsComeOutAcceptedAndWhole()
    {
        SKIP_IN_QUICK_RUN();
        if (corpusPath("convert").isEmpty())
            QSKIP("The corpus of real files is not here.");
        for (const CorpusRow& row : corpusTable("convert")) {
            const ImportedFile imported = plan({}, {corpusPath("convert/" + row["file"])}).at(0);
            const Json& stats = imported.after.stats;
            const QByteArray what = row["file"].toUtf8() + toBytes(stats) + imported.changes.join(' ').toUtf8();
            QVERIFY2(imported.isAdmitted(),
                     what + (imported.isAdmitted() ? "" : imported.after.problems[0].message.toUtf8()));
            QVERIFY2(stats["triangles"] >= row["triangles_cleaned"].toInt()
                         && stats["triangles"] <= row["triangles"].toInt(),
                     what);
            QVERIFY2((stats["images"] > 0) == (row["has_texture"] == "yes")
                         && (stats["skins"] > 0) == (row["has_skin"] == "yes"),
                     what);
            QVERIFY2(stats["animations"] == row["animations"].toInt() && !what.contains("not found"), what);
            COMPARE_JSON(validatorErrors({put("out.glb", imported.bytes)}), "[[]]");
        }
        for (const CorpusRow& row : corpusTable("models")) {
            if (row["verdict"] == "accept")
                continue;
            const QString path = corpusPath("models/" + row["file"]);
            const ImportedFile imported = plan({}, {path}).at(0);
            QCOMPARE(imported.isAdmitted(), !row["extensions"].contains("basisu"));
            if (!imported.isAdmitted())
                continue;
            for (const char* stat : {"triangles", "animations", "skins"})
                QCOMPARE(imported.after.stats[stat], row[stat].toInt());
            const Json errors = validatorErrors({path, put("out.glb", imported.bytes)});
            for (const Json& error : errors[1])
                QVERIFY2(std::count(errors[0].begin(), errors[0].end(), error) > 0,
                         row["file"].toUtf8() + toBytes(error));
        }
    }

    void realImagesComeOutUprightAndPlain()
    {
        if (corpusPath("images").isEmpty())
            QSKIP("The corpus of real files is not here.");
        for (const CorpusRow& row : corpusTable("images")) {
            const Fitted fitted = fit(row["file"], *readFile(corpusPath("images/" + row["file"]), limits::kAssetBytes));
            ImageFile file(fitted.bytes);
            const Result<Sprite> sequence = readAtlas(fitted.atlas);
            QCOMPARE(sequence ? sequence->frames[0].wholeSize() : file.size(),
                     QSize(row["width"].toInt(), row["height"].toInt()));
            QVERIFY2(!file.isTurned() && !file.isCmyk() && !file.isDeep(), qPrintable(row["file"]));
        }
    }
};

TSUMIKI_TEST(FitTest)
#include "FitTest.moc"
