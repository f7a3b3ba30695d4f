#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// What `scripts/setup build` installs on other systems. apt is a stand-in, and installs nothing.
class SetupTest : public QObject {
    Q_OBJECT

    /// apt offers every package as version 99, but for those in `offers`, as in `cmake=3.22 lld=(none)`. The output is
    /// what it was asked to install.
    static Outcome setUp(const QString& offers, const QString& installed = {})
    {
        const QTemporaryDir root;
        const auto write = [&](const QString& path, const QByteArray& bytes) {
            QDir().mkpath(QFileInfo(root.filePath(path)).path());
            must(writeFile(root.filePath(path), bytes));
            QFile::setPermissions(root.filePath(path), QFile::ReadOwner | QFile::ExeOwner);
        };
        for (const QString script : {"scripts/setup", "scripts/choose-packages", "scripts/runtime-packages"})
            write(script, must(readFile(TSUMIKI_SOURCE_DIR "/" + script, 1 << 20)));
        write("runtime/script/package-lock.json", "{}");
        write("runtime/script/node_modules/installed-lock.json", "{}");
        write("bin/npm", "#!/bin/sh\nexit 1\n");
        write("bin/sudo", "#!/bin/sh\nexec \"$@\"\n");
        write("bin/dpkg-query", "#!/bin/sh\nprintf 'installed %s\\n' dpkg $INSTALLED\n");
        write("bin/apt-get", "#!/bin/sh\n[ $1 = install ] && echo \"apt-get $* \"\n");
        write("bin/apt-cache", R"(#!/bin/sh
            [ "$LC_ALL" = C ] || exit 1
            while [ "$1" != policy ]; do shift; done; shift
            for name; do
                version=99
                for offer in $OFFERS; do [ "${offer%%=*}" != "$name" ] || version=${offer#*=}; done
                printf '%s:\n  Installed: (none)\n  Candidate: %s\n' "$name" "$version"
            done)");

        QProcessEnvironment environment;
        environment.insert("PATH", root.filePath("bin") + ":/usr/bin:/bin");
        environment.insert("OFFERS", offers);
        environment.insert("INSTALLED", installed);
        QProcess setup;
        setup.setProcessEnvironment(environment);
        setup.start(root.filePath("scripts/setup"), {"build"});
        const int status = setup.waitForFinished(120'000) ? setup.exitCode() : -1;
        return {status, setup.readAllStandardOutput(), QString::fromUtf8(setup.readAllStandardError())};
    }

    const QString m_olderQt = "qt6-svg-plugins=(none) qml6-module-qtquick3d=(none) qt6-base-dev=6.4.2+dfsg-21.1build5 "
                              "cmake=3.28.3-1build7 g++=4:13.2.0-7ubuntu1";

private Q_SLOTS:
    void itTakesTheNamesThatAptOffers()
    {
        const Outcome older = setUp(m_olderQt);
        QCOMPARE(older.status, 0);
        const Outcome newer = setUp("qt6-base-dev=6.10.1-1");
        QCOMPARE(newer.status, 0);
        for (const char* name : {" libqt6svg6 ", " qml6-module-quick3d "})
            QVERIFY(older.output.contains(name) && !newer.output.contains(name));
        for (const char* name : {" qt6-svg-plugins ", " qml6-module-qtquick3d "})
            QVERIFY(newer.output.contains(name) && !older.output.contains(name));
    }

    void theSecondTimeItInstallsNothing()
    {
        const Outcome again = setUp(m_olderQt, QString::fromUtf8(setUp(m_olderQt).output));
        QCOMPARE(again.status, 0);
        QCOMPARE(again.output, "");
    }

    void aSystemThatCannotServeIsToldWhy_data()
    {
        QTest::addColumn<QString>("offers");
        QTest::addColumn<QString>("message");
        QTest::newRow("an old Qt") << "qt6-base-dev=6.2.4+dfsg-2ubuntu1 tao-pegtl-dev=(none)"
                                   << "too old: its qt6-base-dev is 6.2.4, and Tsumiki needs 6.4.";
        QTest::newRow("no Qt 6 yet") << "qt6-base-dev=(none) cmake=3.18.4-2"
                                     << "too old: its cmake is 3.18.4";
        QTest::newRow("an epoch") << "g++=4:11.2.0-1"
                                  << "too old: its g++ is 11.2.0";
        QTest::newRow("no universe") << "lld=(none) qt6-base-dev=(none)"
                                     << "apt does not offer: lld qt6-base-dev\n";
    }

    void aSystemThatCannotServeIsToldWhy()
    {
        QFETCH(QString, offers);
        QFETCH(QString, message);
        const Outcome outcome = setUp(offers);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.messages, message);
        VERIFY_CONTAINS(outcome.messages, "Ubuntu 24.04");
    }
};

TSUMIKI_TEST(SetupTest)
#include "SetupTest.moc"
