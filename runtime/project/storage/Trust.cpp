#include "project/storage/Trust.h"

#include <QCryptographicHash>
#include <QFileInfo>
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

} // namespace

bool isTrusted(const Project& game)
{
    return qgetenv("TSUMIKI_TRUST") == "all" || game.home.startsWith(kBuiltInHome)
        || (!game.home.isEmpty() && QSettings().contains(trustKeyOf(game)));
}

void setTrusted(const Project& game, bool isTrusted)
{
    // The value is only for a person who reads the settings.
    if (isTrusted)
        QSettings().setValue(trustKeyOf(game), QFileInfo(game.home).absoluteFilePath());
    else
        QSettings().remove(trustKeyOf(game));
}

void passTrustOn(const Project& original, Project copy, const QString& path)
{
    copy.home = path;
    setTrusted(copy, isTrusted(original));
}

} // namespace tsumiki
