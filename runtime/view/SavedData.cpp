#include "SavedData.h"

#include "JsonText.h"
#include "Limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tsumiki {
namespace {

QString pathFor(const Project& project, const char* folder)
{
    const QByteArray name
        = QCryptographicHash::hash(project.title().toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + folder + '/' + name + ".json";
}

} // namespace

Json loadSavedData(const Project& project, const char* folder)
{
    return readFile(pathFor(project, folder), limits::kSavedBytes)
        .and_then([](const QByteArray& bytes) { return parseJson(bytes); })
        .value_or(Json::object());
}

Result<> storeSavedData(const Project& project, const QByteArray& json, const char* folder)
{
    if (json.size() > limits::kSavedBytes)
        return failure(inFile("g.saved")(tooLarge(json.size(), limits::kSavedBytes)));
    return parseJson(json).map_error(inFile("g.saved")).and_then([&](const Json& saved) {
        if (saved == loadSavedData(project, folder))
            return Result<>();
        QDir().mkpath(QFileInfo(pathFor(project, folder)).path());
        return writeFile(pathFor(project, folder), json);
    });
}

} // namespace tsumiki
