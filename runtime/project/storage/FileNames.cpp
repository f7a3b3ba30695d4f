#include "project/storage/FileNames.h"

#include <QHash>
#include <QRegularExpression>

namespace tsumiki {
namespace {

const QRegularExpression& forbiddenSigns()
{
    static const QRegularExpression signs(R"([<>:"/\\|?*\x00-\x1f]|[. ]\z)");
    return signs;
}

/// Windows takes such a name for a device, whatever its ending.
const QRegularExpression& deviceName()
{
    static const QRegularExpression name(R"(\A(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(\.|\z)))",
                                         QRegularExpression::CaseInsensitiveOption);
    return name;
}

QString differOnlyInCase(const QString& path, const QString& other)
{
    return fill(
        Text::tr("%1 and %2 differ only in letter case, and Windows takes them for one file. Choose another name."),
        path, other);
}

} // namespace

Result<> checkPortableName(const QString& name)
{
    if (const QRegularExpressionMatch device = deviceName().match(name); device.hasMatch())
        return failure(
            Text::tr("Windows keeps the name \"%1\" for itself, and no file can have it. Choose another name."),
            device.captured());
    if (name.contains(forbiddenSigns()))
        return failure(
            Text::tr("\"%1\" cannot be a file's name on Windows. Use none of %2, and no dot or space at the end."),
            excerpt(name), R"(< > : " / \ | ? *)");
    return {};
}

QString portableNameOf(const QString& text)
{
    return QString(text).replace(forbiddenSigns(), "_").replace(deviceName(), "\\1_");
}

Result<> checkPortablePath(const QString& path, const QStringList& paths)
{
    for (const QString& other : paths) {
        if (other != path && other.compare(path, Qt::CaseInsensitive) == 0)
            return failure(differOnlyInCase(path, other));
    }
    return checkPortableName(path.section('/', -1));
}

std::map<QString, QString> unportableAmong(const QStringList& paths)
{
    std::map<QString, QString> reasons;
    QHash<QString, QString> byFolded;
    for (const QString& path : paths) {
        QString& first = byFolded[path.toCaseFolded()];
        if (const Result<> portable = checkPortablePath(path, {first}); !portable)
            reasons[path] = portable.error();
        if (first.isEmpty())
            first = path;
    }
    return reasons;
}

} // namespace tsumiki
