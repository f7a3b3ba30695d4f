#include "editor/assets/AssetPreview.h"
#include "editor/assets/AssetsPanel.h"
#include "editor/assets/ImportDialog.h"
#include "editor/assets/Meters.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/widgets/Viewport.h"
#include "media/ModelNames.h"
#include "project/storage/ProjectFolder.h"
#include "tests/files/Glb.h"
#include "tests/files/Sources.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/document/Saving.h"
#include "tests/support/editor/Studio.h"
#include "tests/support/host/Ear.h"

using namespace tsumiki;

class AssetsTest : public QObject {
    Q_OBJECT

    static QListView& list(const Studio& studio) { return *studio.window.findChild<QListView*>("assets"); }
    static int countOf(const Studio& studio) { return list(studio).model()->rowCount(); }
    static QModelIndex firstOf(const Studio& studio) { return list(studio).model()->index(0, 0); }

    static bool select(Studio& studio, const QString& name)
    {
        studio.showTab("Assets");
        studio.window.findChild<AssetsPanel*>()->select(name);
        list(studio).setFocus();
        return eventually([&] { return list(studio).currentIndex().data() == name; });
    }

    static QImage previewPicture(const Studio& studio)
    {
        const auto* viewport = studio.window.findChild<AssetPreview*>()->findChild<Viewport*>();
        return viewport && viewport->view().isExposed() ? viewport->view().grabWindow() : QImage();
    }

    static Project withBanner()
    {
        return Game(R"({"kinds": {"flag": {"appearance": {"model": "banner.glb"}}}})")
            .file("assets/banner.glb", Glb::banner().bytes())
            .visual("export const init = ctx => ctx.model('banner.glb');")
            .project;
    }

private Q_SLOTS:
    void aDroppedModelGetsAThumbnailAPreviewAndItsClips()
    {
        Studio studio(Game().project);
        studio.drop({{"banner.glb", Glb::banner().bytes()}});
        QVERIFY(eventually([&] {
            return countOf(studio) == 1
                && countPixels(firstOf(studio).data(Qt::DecorationRole).value<QIcon>().pixmap(96).toImage(), "#ff6633")
                > 400;
        }));
        QVERIFY(eventually([&] { return countPixels(previewPicture(studio), "#ff6633") > 5000; }));

        const QImage still = previewPicture(studio);
        auto* clips = studio.window.findChild<AssetPreview*>()->findChild<QComboBox*>();
        QCOMPARE(clips->itemText(2), "walk");
        clips->setFocus();
        QTest::keyClick(clips, Qt::Key_Down);
        QTest::keyClick(clips, Qt::Key_Down);
        QVERIFY(eventually(
            [&] { return countPixels(previewPicture(studio), "#ff6633") < countPixels(still, "#ff6633") * 3 / 4; }));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return countOf(studio) == 0; }));
    }

    void fittingShowsItsChangesAndTakesANameOrIsCancelled()
    {
        Studio studio(Game().project);
        const FileSet files{{"勇者.bmp", encoded(noise({4, 4}), "BMP")}, {"壊.fbx", "junk"}};
        QString shown;
        onDialog<ImportDialog>([&](ImportDialog& dialog) {
            shown = dialog.findChild<QLabel*>("after")->text();
            dialog.reject();
        });
        studio.drop(files);
        QVERIFY(eventually([&] { return !shown.isEmpty(); }));
        VERIFY_CONTAINS(shown, "Converted to PNG");
        QVERIFY(!studio.window.document().isModified());

        bool tookABadName = true;
        onDialog<ImportDialog>([&](ImportDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("name");
            name->selectAll();
            QTest::keyClicks(name, "hero");
            tookABadName = dialog.findChild<QPushButton*>("import")->isEnabled();
            QTest::keyClicks(name, ".png\r");
        });
        studio.drop(files);
        QVERIFY(eventually([&] { return countOf(studio) == 1; }));
        QCOMPARE(firstOf(studio).data(), "hero.png");
        QVERIFY(!tookABadName);
    }

    void renamingUpdatesReferencesAndIsUndone()
    {
        Project original = withBanner();
        // A save would give it one, which no undo takes away.
        original.settings.id = "banner";
        Studio studio(original);
        QVERIFY(select(studio, "banner.glb"));
        answerName("flag.glb");
        studio.press(Qt::Key_F2);
        Document& document = studio.window.document();
        VERIFY_OK(saveAndWait(document));
        const Project saved = *loadProject(studio.folder());
        QCOMPARE(saved.settings.kinds.value("flag").appearance.model, "flag.glb");
        QVERIFY(saved.files.at(kVisualFile).contains("'flag.glb'") && saved.assets().size() == 1
                && saved.assets().contains("flag.glb"));
        document.undoStack().undo();
        QCOMPARE(document.project(), original);
    }

    void deletingWarnsWhereAFileIsUsedAndLeavesAProblem()
    {
        Studio studio(withBanner());
        QVERIFY(select(studio, "banner.glb"));
        QString warning;
        onDialog<QMessageBox>([&](QMessageBox& box) {
            warning = box.text();
            box.button(QMessageBox::Yes)->click();
        });
        studio.press(Qt::Key_Delete);
        VERIFY_CONTAINS(warning, "The kind flag (Model)\nvisual.js, line 1");
        const auto* problems = studio.window.findChild<ProblemsPanel*>();
        QVERIFY(eventually([&] { return problems->model()->index(0, 0).data().toString().contains("not in assets"); }));
        studio.window.document().undoStack().undo();
        QVERIFY(eventually([&] { return problems->model()->index(0, 0).data().toString().contains("No problems"); }));
    }

    void aFileChangedOnDiskIsCheckedAgainAndItsProblemLeadsToIt()
    {
        Studio studio(Game().file("assets/a.png", pngOf(QSize(2, 2))).file("assets/b.png", pngOf(QSize(3, 3))).project);
        const auto& budgets = studio.window.findChild<Meters*>("budgets")->gauges();
        QVERIFY(eventually([&] { return budgets[2].used == 13; }));
        QCOMPARE(budgets[2].largest, "b.png, 9");
        VERIFY_OK(writeFile(studio.folder() + "/assets/b.png", pngOf(QSize(9000, 1))));
        auto* problems = studio.window.findChild<ProblemsPanel*>();
        QVERIFY(eventually(
            [&] { return problems->model()->index(0, 0).data().toString().contains("assets/b.png: it is 9000 × 1"); }));
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualRect(problems->model()->index(0, 0)).center());
        QVERIFY(list(studio).isVisible());
        QCOMPARE(list(studio).currentIndex().data(), "b.png");

        studio.type("assetSearch", "A.");
        QVERIFY(countOf(studio) == 1 && firstOf(studio).data() == "a.png");
    }

    void anImageZoomsAndASoundPlays()
    {
        QImage red(8, 2, QImage::Format_RGB32);
        red.fill(Qt::red);
        Studio studio(Game().file("assets/a.png", pngOf(red)).file("assets/b.wav", wavOf(8000, 480'000, 8000)).project);
        QVERIFY(select(studio, "a.png")
                && eventually([&] { return countPixels(previewPicture(studio), "red") > 5000; }));
        const int before = countPixels(previewPicture(studio), "red");
        auto* preview = studio.window.findChild<AssetPreview*>();
        QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&preview->findChild<Viewport*>()->view(), &wheel);
        QVERIFY(eventually([&] { return countPixels(previewPicture(studio), "red") > before * 3 / 2; }));

        QVERIFY(select(studio, "b.wav") && eventually([&] {
                    return countPixels(preview->findChild<QLabel*>("waveform")->pixmap().toImage(), "#6fb0ff") > 0;
                }));
        const Ear ear;
        QTest::mouseClick(preview->findChild<QPushButton*>("listen"), Qt::LeftButton);
        QVERIFY(eventually([&] { return !ear.hears(0); }));
    }

    void aWideImageIsSeenWholeInATallPane()
    {
        Studio studio(Game().file("assets/a.png", pngOf(sheetOfColours({"red", "red", "red"}, 8))).project);
        studio.window.resize(1100, 900);
        QVERIFY(select(studio, "a.png"));
        QVERIFY(eventually([&] {
            const QImage picture = previewPicture(studio);
            return picture.height() > 1.5 * picture.width() && countPixels(picture, "red") > 5000
                && countPixels(picture.copy(0, 0, 2, picture.height()), "red") == 0;
        }));
    }

    void musicThatIsTooLongForAnEffectIsSeenHeardAndStopped()
    {
        Game game = Game().file("assets/song.wav", wavOf(8000, 3'200'000, 4000));
        game.project.markMusic("song.wav", true);
        Studio studio(game.project);
        QVERIFY(select(studio, "song.wav") && eventually([&] {
                    return countPixels(studio.shown<QLabel>("waveform")->pixmap().toImage(), "#6fb0ff") >= 800;
                }));
        const Ear ear;
        studio.click("listen");
        QVERIFY(eventually([&] { return !ear.hears(0); }));
        QCOMPARE(studio.shown<QPushButton>("listen")->text(), "Stop");
        studio.click("listen");
        QVERIFY(eventually([&] { return ear.hears(0); }));
    }

    void whatAnImportMendsIsSaidInWords()
    {
        Studio studio(Game().project);
        QString before;
        onDialog<ImportDialog>([&](ImportDialog& dialog) {
            before = dialog.findChild<QLabel*>("before")->text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        studio.drop({{"a.jpg", pngOf(QSize(4, 4))}});
        QVERIFY(eventually([&] { return !before.isEmpty(); }));
        QCOMPARE(before.section("• ", 1), R"(Its name ends in ".jpg", but its content is png.)");
    }

    void playingAsAModelStartsOnDryGroundAndSaysSo()
    {
        Studio studio(Game(R"({"materials": [{"name": "water", "liquid": true}]})")
                          .map("0,0,0,0,0")
                          .paint("0,1,1,1,1")
                          .file("assets/a.glb", Glb::banner().bytes())
                          .project);
        QVERIFY(select(studio, "a.glb") && !studio.shown<QLabel>("playAsNote"));
        studio.click("playAsModel");
        QVERIFY(eventually([&] { return studio.shown<QLabel>("playAsNote") != nullptr; }));
        const Project& project = studio.window.document().project();
        QCOMPARE(project.maps.at("main").things().begin()->x, -2000);
        QVERIFY(project.settings.meta.camera == core::CameraMode::Follow);
    }

    void aDroppedCharacterIsTheHeroInOneClickAndItsClipsAreChosen()
    {
        Glb glb = Glb::banner();
        glb.json["animations"].push_back(Json(glb.json["animations"][0]));
        glb.json["animations"][2]["name"] = "Dance";
        Studio studio(Game().project);
        const Document& document = studio.window.document();
        studio.drop({{"a.glb", glb.bytes()}});
        QVERIFY(eventually([&] { return studio.shown<QPushButton>("playAsModel") != nullptr; }));
        studio.click("playAsModel");
        studio.click("dropClips");
        QCOMPARE(ModelNames::ofGlb(document.project().assets().at("a.glb")).clips, QStringList({"idle", "walk"}));
        studio.showTab("Kinds");
        QVERIFY(eventually([&] { return studio.shown<QComboBox>("appearance/clips/walk") != nullptr; }));
        QCOMPARE(studio.shown<QComboBox>("appearance/clips/walk")->currentText(), "walk (guessed)");
        studio.choose("appearance/clips/run", "idle");
        COMPARE_JSON(toJson(document.project().settings.kinds.value("hero").appearance),
                     R"({"model": "a.glb", "clips": {"run": "idle"}})");
    }

    void skinsBecomeLooksAndASavedSourceUpdatesItsSprite()
    {
        Studio studio(Game().project);
        const Document& document = studio.window.document();
        onDialog<ImportDialog>([](ImportDialog& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("skinLooks"), Qt::Key_Space);
            QTest::mouseClick(dialog.findChild<QPushButton*>("import"), Qt::LeftButton);
        });
        studio.drop({{"a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"},
                     {"blue.png", pngOf(QSize(2, 2))},
                     {"dot.ase", asepriteOfADot(255)},
                     {"red.png", pngOf(QSize(3, 3))}});
        QVERIFY(eventually([&] { return document.isModified(); }));
        QCOMPARE(document.project().settings.meta.looks.value("a").ids(), QStringList({"blue", "red"}));
        VERIFY_OK(writeFile(studio.scratch.filePath("dot.ase"), asepriteOfADot(99)));
        QVERIFY(eventually(
            [&] { return QImage::fromData(document.project().assets().at("dot.png")).pixel(0, 0) == qRgb(99, 0, 0); }));
    }

    void aCancelledImportChangesNothing()
    {
        Studio studio(Game().project);
        bool wasCancelled = false;
        onDialog<QProgressDialog>([&](QProgressDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
            wasCancelled = true;
        });
        FileSet files;
        for (int index = 0; index < 200; ++index)
            files[fill("%1.obj", index)] = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        studio.drop(files);
        QVERIFY(eventually([&] { return wasCancelled; }));
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!QApplication::activeModalWidget() && !studio.window.document().isModified());
    }
};

TSUMIKI_TEST(AssetsTest)
#include "AssetsTest.moc"
