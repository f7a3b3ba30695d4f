#include "desktop/session/GameStorage.h"

#include "common/JsonText.h"
#include "player/Records.h"
#include "project/model/Identity.h"
#include "project/storage/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tsumiki {

GameStorage::GameStorage(const Settings& game, const QString& home)
{
    const QString title = game.title.leading();
    if (game.id.is_string())
        m_owners << game.id.get<QString>();
    if (mayHaveRecordsByTitle(game))
        m_owners << title + '\n' + QFileInfo(home).canonicalFilePath() << title;
}

QByteArray GameStorage::load(player::StorageKey storageKey) const
{
    for (const QString& owner : m_owners) {
        const QString path = pathOf(storageKey, owner);
        if (!QFileInfo::exists(path))
            continue;
        const QByteArray text = readFile(path, player::kSavedBytes).value_or(QByteArray());
        // A saved game that is empty or cannot be read is damaged, which is not the same as none.
        return text.isEmpty() && player::isOwnSave(storageKey) ? "null" : text;
    }
    return {};
}

Result<> GameStorage::store(player::StorageKey storageKey, const QByteArray& text) const
{
    const QString path = pathOf(storageKey, m_owners.front());
    // What could not be read back must not take the place of what can.
    if (const Result<Json> json = parseJson(text); !json && storageKey != player::StorageKey::DamagedGame)
        return json.map_error(inFile("g.saved")).map([](const Json&) {});
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, text);
}

QString GameStorage::pathOf(player::StorageKey storageKey, const QString& owner)
{
    const std::array folders{"choices",       "saved",           "saved-games",  "preferences",
                             "earlier-games", "set-aside-games", "damaged-games"};
    const QString key = storageKey == player::StorageKey::Preferences ? QString() : owner;
    const auto index = static_cast<std::size_t>(storageKey);
    const QString folder
        = index < folders.size() ? QString(folders.at(index)) : fill("slot-%1", index - folders.size() + 1);
    return fill("%1/%2/%3.json", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), folder,
                QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().left(32));
}

} // namespace tsumiki
