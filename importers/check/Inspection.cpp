#include "importers/check/Inspection.h"

#include "importers/check/FileKind.h"
#include "importers/check/FontCheck.h"
#include "importers/check/ImageCheck.h"
#include "importers/check/ModelCheck.h"
#include "importers/check/SoundCheck.h"
#include "project/storage/Files.h"

#include <QFileInfo>
#include <QLocale>

#include <algorithm>

namespace tsumiki {
namespace {

std::optional<Problem> typeProblem(const QString& name, const FileKind& kind)
{
    const QString ending = QFileInfo(name).suffix().toLower();
    const QString allowed = "png, jpg, jpeg, webp, wav, ogg, mp3, glb, ttf, otf, woff2";
    if (kind.type == AssetType::Unknown) {
        return Problem{
            "type", ending, allowed,
            fill(Text::tr("its content is not one of: %1. Save it as one of those, or import it with fitting (--fit)."),
                 allowed)};
    }
    if (kind.endings.contains(ending))
        return std::nullopt;
    return Problem{
        "type", ending, kind.endings.first(),
        fill(Text::tr("its name ends in \".%1\", but its content is %2. Rename it, or import it with fitting (--fit)."),
             excerpt(ending), kind.endings.first())};
}

} // namespace

QString Gauge::text(qint64 amount) const
{
    return isBytes ? sizeText(amount) : QLocale(QLocale::English).toString(amount);
}

bool Inspection::breaks(const QString& rule) const
{
    return std::any_of(problems.begin(), problems.end(), [&](const Problem& problem) { return problem.rule == rule; });
}

void Inspection::countAsMusic()
{
    if (type != AssetType::Sound)
        return;
    cost.audioBytes = 0;
    stats["music"] = true;
}

void Inspection::addCorrupt(const QString& what)
{
    if (!breaks("corrupt"))
        problems.push_back(
            {"corrupt", what, nullptr, fill(Text::tr("it is damaged (%1). Export or download it again."), what)});
}

Problems overruns(const std::vector<Gauge>& gauges)
{
    Problems problems;
    for (const Gauge& gauge : gauges) {
        const auto beside = [&](qint64 amount, qint64 other) {
            return gauge.isBytes ? sizeBeside(amount, other) : gauge.text(amount);
        };
        if (gauge.used > gauge.limit)
            problems.push_back({gauge.rule, gauge.used, gauge.limit,
                                fill(Text::tr("%1: %2, and the limit is %3. %4"), gauge.label,
                                     beside(gauge.used, gauge.limit), beside(gauge.limit, gauge.used), gauge.remedy)});
    }
    return problems;
}

Inspection inspectAsset(const QString& name, const QByteArray& bytes)
{
    const FileKind kind = kindOfContent(bytes);
    Inspection inspection;
    inspection.type = kind.type;
    inspection.cost.bytes = bytes.size();
    if (const std::optional<Problem> problem = typeProblem(name, kind))
        inspection.problems.push_back(*problem);
    if (kind.type == AssetType::Image)
        inspectImage(bytes, inspection);
    else if (kind.type == AssetType::Sound)
        inspectSound(bytes, inspection);
    else if (kind.type == AssetType::Model)
        inspectModel(bytes, inspection);
    else if (kind.type == AssetType::Font)
        inspectFont(bytes, inspection);
    return inspection;
}

Inspection inspectFile(const QString& path, QByteArray* bytes, Budget budget)
{
    const qint64 most = assetLimitsOf(budget).bytes;
    QFile large(path);
    const uchar* mapped = large.size() > most && large.open(QIODevice::ReadOnly) ? large.map(0, large.size()) : nullptr;
    if (mapped)
        return inspectAsset(path, QByteArray::fromRawData(reinterpret_cast<const char*>(mapped), large.size()));

    const Result<QByteArray> read = readFile(path, most);
    if (read && bytes)
        *bytes = *read;
    Inspection inspection = read ? inspectAsset(path, *read) : Inspection();
    if (!read)
        inspection.problems.push_back({"unreadable", path, nullptr, read.error()});
    return inspection;
}

} // namespace tsumiki
