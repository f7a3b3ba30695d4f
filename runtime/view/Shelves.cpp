#include "Shelves.h"

#include "Files.h"
#include "JsonText.h"
#include "Records.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tsumiki {

Shelves::Shelves(const Settings& game, const QString& home)
    : m_title(game.title.in(Language::English)),
      m_identity(game.id.is_string() ? game.id.get<QString>() : m_title + '\n' + QFileInfo(home).canonicalFilePath())
{
}

QByteArray Shelves::load(player::Shelf shelf) const
{
    return readFile(pathOf(shelf), player::kSavedBytes).value_or(QByteArray());
}

Result<> Shelves::store(player::Shelf shelf, const QByteArray& json) const
{
    // What could not be read back must not take the place of what can.
    return parseJson(json).map_error(inFile("g.saved")).and_then([&](const Json&) {
        QDir().mkpath(QFileInfo(pathOf(shelf)).path());
        return writeFile(pathOf(shelf), json);
    });
}

QString Shelves::pathOf(player::Shelf shelf) const
{
    const std::array folders{"choices", "saved", "saved-games", "preferences"};
    const QString key = shelf == player::Shelf::SavedGame ? m_identity
        : shelf == player::Shelf::Preferences             ? QString()
                                                          : m_title;
    return fill("%1/%2/%3.json", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                folders.at(static_cast<std::size_t>(shelf)),
                QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().left(32));
}

} // namespace tsumiki
