#include "project/storage/Bundle.h"
#include "common/SizeLimits.h"
#include "project/storage/ZipArchive.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class BundleTest : public QObject {
    Q_OBJECT

    const Project m_project
        = Game().rules("// 日本語").map("0,1").file("assets/a.png", "bytes").file("assets/empty", "").project;

    /// Why the bundle is refused once `path` holds `bytes`, or is gone.
    QString problemWith(const QString& path, const std::optional<QByteArray>& bytes) const
    {
        FileSet files = *readZip(*writeBundle(m_project), [](const auto&) { return Result<>(); });
        files.erase(path);
        if (bytes)
            files[path] = *bytes;
        return errorOf(readBundle(*writeZip(files)));
    }

private Q_SLOTS:
    void holdsTheWholeProject() { QCOMPARE(*readBundle(*writeBundle(m_project)), m_project); }

    void hasNoTimeInIt()
    {
        const QByteArray bundle = *writeBundle(m_project);
        QCOMPARE(*writeBundle(m_project), bundle);
        QCOMPARE(bundle.mid(10, 4).toHex(), "00002100");
    }

    void refusesNamesThatLeaveTheProject()
    {
        for (const QString name :
             {"../evil.js", "/tmp/evil", "assets/../game.js", "assets/..", "assets\\..\\x", "assets/a/b"})
            VERIFY_CONTAINS(problemWith(name, "x"), '"' + name + "\", which is not a name");
    }

    void refusesWhatTheManifestDoesNotVouchFor()
    {
        VERIFY_CONTAINS(problemWith("game.js", "changed"), "game.js in it is missing or was changed");
        VERIFY_CONTAINS(problemWith("visual.js", "added"), "visual.js");
        VERIFY_CONTAINS(problemWith("assets/a.png", {}), "assets/a.png");
        VERIFY_CONTAINS(problemWith("manifest.json", {}), "no manifest");
        VERIFY_CONTAINS(problemWith("manifest.json", "{\"format\": 2}"), "format 2");
    }

    void refusesSizesPastTheLimits()
    {
        VERIFY_CONTAINS(problemWith("game.js", QByteArray(limits::kScriptBytes + 1, ' ')),
                        "the limit is 2,097,152 bytes");
        VERIFY_CONTAINS(problemWith("assets/big", QByteArray(limits::kAssetBytes, '\0')), "and 20,971,520 bytes");
        Game full;
        for (int index = 0; index < limits::kAssetFiles; ++index)
            full.file(fill("assets/%1", index), "x");
        VERIFY_OK(writeBundle(full.project).and_then(readBundle));
        VERIFY_CONTAINS(errorOf(writeBundle(full.file("assets/more", "x").project)), "65 files");
    }

    void damageIsRefusedOrHarmless()
    {
        const QByteArray bundle = *writeBundle(m_project);
        for (qsizetype at = 0; at < bundle.size(); ++at) {
            QVERIFY(!readBundle(bundle.left(at)));
            QByteArray damaged = bundle;
            damaged[at] = static_cast<char>(damaged[at] ^ 0x55);
            const Result<Project> read = readBundle(damaged);
            QVERIFY(read ? *read == m_project : !read.error().isEmpty());
        }
    }
};

TSUMIKI_TEST(BundleTest)
#include "BundleTest.moc"
