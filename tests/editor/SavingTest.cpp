#include "tests/support/document/Saving.h"
#include "editor/export/ExportDialog.h"
#include "editor/shell/NewFolderDialog.h"
#include "platform/Disk.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// The studio while another process holds the lock of its project's folder.
class SavingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;
    std::unique_ptr<FolderLock> m_lock;

    Document& document() const { return m_studio->window.document(); }
    QString activity() const { return m_studio->window.findChild<QLabel*>("activity")->text(); }
    QString status() const { return m_studio->window.statusBar()->currentMessage(); }
    core::Heightmap onDisk(const QString& map = "main") const
    {
        return must(loadProject(m_studio->folder())).maps.at(map).heights();
    }

    void type(int column, const QString& height) const
    {
        m_studio->clickCell({column, 0});
        QTest::keyClicks(&m_studio->grid(), height + '\r');
    }

    /// As the program that holds the lock.
    void saveOutside(const QString& map, const QString& heights) const
    {
        VERIFY_OK(writeFile(m_studio->folder() + '/' + mapPath(map), writeMap(Map(heightsFrom(heights)))));
    }

    void lock()
    {
        m_lock = std::make_unique<FolderLock>(m_studio->folder(), std::chrono::minutes(1));
        QCOMPARE(m_lock->state(), FolderLock::State::Held);
    }

    void pressSave() const
    {
        m_studio->press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(eventually([&] { return activity().startsWith("Waiting for another program"); }));
    }

    void unlockAndFinish()
    {
        m_lock.reset();
        QVERIFY(eventually([&] { return activity().isEmpty() && !document().sync().isSaving(); }));
    }

    void unlockOnProgress()
    {
        onDialog<QProgressDialog>([this](QProgressDialog&) { m_lock.reset(); });
    }

    static void cancelOnProgress()
    {
        onDialog<QProgressDialog>(
            [](QProgressDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton); });
    }

    static void answer(const QString& button, QString* text = nullptr)
    {
        onDialog<QMessageBox>([button, text](QMessageBox& box) {
            if (text)
                *text = box.text();
            for (QAbstractButton* each : box.buttons()) {
                if (each->text().remove('&') == button)
                    return QTest::mouseClick(each, Qt::LeftButton);
            }
        });
    }

private Q_SLOTS:
    /// Each begins with one unsaved edit, and the lock held.
    void init()
    {
        m_studio = std::make_unique<Studio>(Game().map("0,0").map("1", "[]", "other").project);
        type(0, "4");
        lock();
    }

    void cleanup()
    {
        m_lock.reset();
        m_studio.reset();
    }

    void theFirstSaveOfAnEarlierFormatSaysWhereThatIsKept()
    {
        VERIFY_OK(writeFile(m_studio->folder() + '/' + kSettingsFile, R"({"format": 2, "title": "Old"})"));
        pressSave();
        unlockAndFinish();
        VERIFY_CONTAINS(status(), "format-2.tsumiki");
        QCOMPARE(onDisk(), heightsFrom("4,0"));
        QCOMPARE(must(loadGame(m_studio->folder() + "/format-2.tsumiki")).maps.at("main").heights(),
                 heightsFrom("0,0"));
    }

    void theWindowSaysThatItWaitsAndThenSaves()
    {
        pressSave();
        QVERIFY(m_studio->window.isWindowModified() && status().isEmpty());
        unlockAndFinish();
        QCOMPARE(status(), "Saved.");
        QCOMPARE(onDisk(), heightsFrom("4,0"));
        QVERIFY(!m_studio->window.isWindowModified());
    }

    void anEditMadeDuringASaveStaysUnsavedAndHasARecoveryCopy()
    {
        pressSave();
        type(1, "5");
        const QSignalSpy copied(&m_studio->window.projectCommands().recovery(), &Recovery::written);
        unlockAndFinish();
        QCOMPARE(onDisk(), heightsFrom("4,0"));
        QCOMPARE(m_studio->heights(), "4,5\n");
        QVERIFY(m_studio->window.isWindowModified());
        QVERIFY(eventually([&] { return !copied.isEmpty(); }));
    }

    void anUndoDuringASaveIsAnUnsavedChange()
    {
        pressSave();
        m_studio->press(Qt::Key_Z, Qt::ControlModifier);
        unlockAndFinish();
        QCOMPARE(onDisk(), heightsFrom("4,0"));
        QCOMPARE(m_studio->heights(), "0,0\n");
        QVERIFY(m_studio->window.isWindowModified());
    }

    void aSecondSaveHasTheLaterEdits()
    {
        pressSave();
        type(1, "5");
        pressSave();
        unlockAndFinish();
        QCOMPARE(onDisk(), heightsFrom("4,5"));
        QVERIFY(!m_studio->window.isWindowModified());
    }

    /// The lock is taken between the save's read and its write.
    void aWriteThatIsOvertakenStartsOverWithTheLatestSave()
    {
        m_lock.reset();
        connect(&document().sync(), &FolderSync::reloaded, this, &SavingTest::lock, Qt::SingleShotConnection);
        pressSave();
        type(1, "5");
        pressSave();
        saveOutside("new", "7");
        unlockAndFinish();
        QCOMPARE(onDisk(), heightsFrom("4,5"));
        QVERIFY(document().map("new") && !m_studio->window.isWindowModified());
    }

    void closingWaitsForTheSaveUnlessThatIsCancelled()
    {
        pressSave();
        cancelOnProgress();
        m_studio->trigger("close");
        QVERIFY(document().isOpen() && document().sync().isSaving());
        unlockOnProgress();
        m_studio->trigger("close");
        QVERIFY(!document().isOpen());
        QCOMPARE(onDisk(), heightsFrom("4,0"));
    }

    void quittingWaitsForTheSaveAndAsksAboutLaterEdits()
    {
        pressSave();
        type(1, "5");
        unlockOnProgress();
        QString question;
        answer("Save", &question);
        QVERIFY(m_studio->window.close());
        VERIFY_CONTAINS(question, "Save the changes");
        QCOMPARE(onDisk(), heightsFrom("4,5"));
    }

    void saveAsComesAfterTheSave()
    {
        pressSave();
        type(1, "5");
        unlockOnProgress();
        onDialog<NewFolderDialog>([&](NewFolderDialog& dialog) {
            dialog.findChild<QLineEdit*>("location")->setText(m_studio->scratch.path());
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "copy\r");
        });
        m_studio->trigger("save-as");
        QCOMPARE(onDisk(), heightsFrom("4,0"));
        QCOMPARE(document().folder(), m_studio->scratch.filePath("copy"));
        QVERIFY(loadProject(document().folder()) == document().project() && !m_studio->window.isWindowModified());
    }

    void playWaitsForWhatIsBeingSavedElsewhere()
    {
        pressSave();
        cancelOnProgress();
        m_studio->press(Qt::Key_F5);
        QVERIFY(!m_studio->player());
        VERIFY_OK(writeFile(m_studio->folder() + "/game.js", "export function tick(g) { g.state = 7; }"));
        unlockOnProgress();
        QVERIFY(m_studio->play() && m_studio->waitTicks(2));
        QCOMPARE(m_studio->snapshot()["state"], 7);
        QCOMPARE(onDisk(), heightsFrom("4,0"));
    }

    void exportWaitsForTheSave()
    {
        pressSave();
        unlockOnProgress();
        bool wasSaved = false;
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            wasSaved = !document().isModified();
            dialog.reject();
        });
        m_studio->trigger("export");
        QVERIFY(wasSaved);
    }

    void aChangeOnDiskDuringASaveIsKept()
    {
        pressSave();
        saveOutside("other", "2,2");
        unlockAndFinish();
        QCOMPARE(std::pair(onDisk(), onDisk("other")), std::pair(heightsFrom("4,0"), heightsFrom("2,2")));
        QVERIFY(document().project() == loadProject(m_studio->folder()) && !m_studio->window.isWindowModified());
    }

    void aConflictDuringASaveIsAskedAbout_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("Keep mine") << "4,0";
        QTest::newRow("Load the other version") << "9";
    }
    void aConflictDuringASaveIsAskedAbout()
    {
        QFETCH(QString, expected);
        pressSave();
        saveOutside("main", "9");
        answer(QTest::currentDataTag());
        unlockAndFinish();
        QCOMPARE(onDisk(), heightsFrom(expected));
        QVERIFY(document().map("main")->heights() == onDisk() && !m_studio->window.isWindowModified());
    }

    void aSaveThatFailsSaysSoAndTheWindowStaysOpen()
    {
        pressSave();
        QVERIFY(m_studio->scratch.remove());
        unlockOnProgress();
        QString reason;
        connect(
            &document().sync(), &FolderSync::saveFailed, this, [] { answer("Cancel"); }, Qt::SingleShotConnection);
        answer("Close", &reason);
        QVERIFY(!m_studio->window.close());
        VERIFY_CONTAINS(reason, "is gone");
        QCOMPARE(status(), "✖ The project was not saved.");
        QVERIFY(m_studio->window.isWindowModified() && m_studio->heights() == "4,0\n");
    }

    void aReloadThatWaitsNeverReachesTheNextProject()
    {
        saveOutside("other", "2,2");
        QVERIFY(eventually([&] { return activity().startsWith("Waiting"); }));
        const Project next = Game().map("3").project;
        VERIFY_OK(createProject(m_studio->scratch.filePath("next"), next));
        answer("Discard");
        m_studio->window.projectCommands().open(m_studio->scratch.filePath("next"));
        QCOMPARE(activity(), "");
        m_lock.reset();
        VERIFY_OK(reloadAndWait(document()));
        QVERIFY(document().project() == next && document().undoStack().count() == 0);
    }
};

TSUMIKI_TEST(SavingTest)
#include "SavingTest.moc"
