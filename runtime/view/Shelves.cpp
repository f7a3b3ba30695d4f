#include "Shelves.h"

#include "Files.h"
#include "JsonText.h"
#include "Records.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tsumiki {
namespace {

QString pathFor(const QString& title, player::Shelf shelf)
{
    const QByteArray name = QCryptographicHash::hash(title.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
        + (shelf == player::Shelf::Saved ? "/saved/" : "/choices/") + name + ".json";
}

} // namespace

QByteArray loadShelf(const QString& title, player::Shelf shelf)
{
    return readFile(pathFor(title, shelf), player::kSavedBytes).value_or(QByteArray());
}

Result<> storeShelf(const QString& title, player::Shelf shelf, const QByteArray& json)
{
    // What could not be read back must not take the place of what can.
    return parseJson(json).map_error(inFile("g.saved")).and_then([&](const Json&) {
        QDir().mkpath(QFileInfo(pathFor(title, shelf)).path());
        return writeFile(pathFor(title, shelf), json);
    });
}

} // namespace tsumiki
