#pragma once

#include "project/storage/ProjectFolder.h"
#include "tests/disk/FailingDisk.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

namespace tsumiki {

/// A folder in which commands that write are run: on the project `game`, and over the earlier export `out`.
class Workbench {
public:
    Workbench() { reset(); }

    /// A row for each way to write, in the column `command`.
    static void addCommands()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("save") << "tsumiki slice ../in/hero.png --into game";
        QTest::newRow("import") << "tsumiki import game ../in";
        QTest::newRow("map") << "tsumiki map import game ../in/hero.png --max-height 9";
        QTest::newRow("map export") << "tsumiki map export game -o out";
        // Each of these tries the game out in a host before it writes.
        if (isQuickRun())
            return;
        QTest::newRow("bundle") << "tsumiki export game -o out";
        QTest::newRow("page") << "tsumiki export game -o out --target web";
        QTest::newRow("zip for a site") << "tsumiki export game -o out --target site";
    }

    QString folder() const { return QDir(m_scratch.path()).canonicalPath() + "/work"; }

    void reset() const
    {
        QDir(folder()).removeRecursively();
        VERIFY_OK(createProject(folder() + "/game", Game().map("1,2").project));
        VERIFY_OK(writeFile(folder() + "/out", "an earlier export"));
        const FileSet assets = Game::fromTemplate("village").project.assets();
        for (const char* name : {"hero.png", "coin.wav"}) {
            if (QDir(m_scratch.path()).mkpath("in") && !QFile::exists(m_scratch.filePath("in/") + name))
                VERIFY_OK(writeFile(m_scratch.filePath("in/") + name, assets.at(name)));
        }
    }

    /// The project as it opens, and the files beside it.
    FileSet contents() const
    {
        FileSet files = loadProject(folder() + "/game").map(filesOf).value_or(FileSet());
        for (const QFileInfo& file : QDir(folder()).entryInfoList(QDir::Files))
            files[file.fileName()] = readFile(file.filePath(), 1 << 24).value_or("");
        return files;
    }

    Outcome run(const QString& command) const { return runProgram(command, folder()); }

    /// Nothing once the command makes fewer calls than that.
    std::optional<Outcome> runFailing(const QString& command, int call, bool kills) const
    {
        QProcessEnvironment environment = withoutDisplay();
        environment.insert("LD_PRELOAD", TSUMIKI_FAILING_DISK);
        environment.insert(failing_disk::kPlanVariable, fill("%1%2%3", call, kills ? "k" : "f", folder()));
        const Outcome outcome = runProgram(command, folder(), environment);
        return outcome.messages.contains(failing_disk::kReachedMark) ? std::optional(outcome) : std::nullopt;
    }

private:
    QTemporaryDir m_scratch;
};

} // namespace tsumiki
