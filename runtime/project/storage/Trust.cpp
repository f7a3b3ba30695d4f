#include "project/storage/Trust.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace tsumiki {
namespace {

/// Another game that comes to lie in the same place gets another key.
QString trustKeyOf(const Project& game)
{
    const QFileInfo home(game.home);
    QByteArrayList parts{(home.exists() ? home.canonicalFilePath() : home.absoluteFilePath()).toUtf8()};
    if (home.isFile())
        parts << game.file(kRulesFile).value_or(QByteArray()) << game.file(kVisualFile).value_or(QByteArray());
    else
        parts << toBytes(game.settings.id);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& part : parts)
        hash.addData(QCryptographicHash::hash(part, QCryptographicHash::Sha256));
    return "trusted/" + hash.result().toHex();
}

bool hasUserTrusted(const Project& game)
{
    return !game.home.isEmpty() && QSettings().contains(trustKeyOf(game));
}

QString shownHomeOf(const Project& game)
{
    return QDir::toNativeSeparators(QFileInfo(game.home).absoluteFilePath());
}

} // namespace

bool isTrusted(const Project& game)
{
    return qgetenv("TSUMIKI_TRUST") == "all" || game.home.startsWith(kBuiltInHome) || hasUserTrusted(game);
}

void setTrusted(const Project& game, bool isTrusted)
{
    // The value is only for a person who reads the settings.
    if (isTrusted)
        QSettings().setValue(trustKeyOf(game), shownHomeOf(game));
    else
        QSettings().remove(trustKeyOf(game));
}

void passTrustOn(const Project& original, Project copy, const QString& path)
{
    copy.home = path;
    setTrusted(copy, hasUserTrusted(original));
}

QString riskOfTrusting(const Project& game)
{
    return fill(Text::tr("\"%1\" has scripts, which are small programs. On this computer, Tsumiki cannot make sure "
                         "that they stay away from your files and the internet.\n\nRun them only if you trust whoever "
                         "made the game. If you do, you will not be asked again about:\n%2"),
                excerpt(game.settings.title.shown()), shownHomeOf(game));
}

QString adviceOnUntrusted(const Project& game)
{
    return fill(
        Text::tr("The game's scripts were not run, because Tsumiki cannot confine them on this computer. If you "
                 "trust whoever made the game, play it and say so when you are asked, or run: tsumiki trust %1"),
        '"' + shownHomeOf(game) + '"');
}

} // namespace tsumiki
