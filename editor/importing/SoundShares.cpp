#include "editor/importing/SoundShares.h"

#include "common/SizeLimits.h"
#include "importers/fit/SideFiles.h"
#include "media/SoundFile.h"
#include "project/storage/Files.h"

namespace tsumiki {

SoundSize SoundSize::of(const QString& path)
{
    if (typeOfSource(path) != AssetType::Sound)
        return {};
    SoundFile file(readFile(path, limits::kSourceBytes).value_or(QByteArray()));
    if (!file.isOpen())
        return {};
    return {static_cast<double>(file->frames()) / file->samplerate(), file->samplerate(), file.decodedBytes()};
}

qint64 SoundShares::total() const
{
    qint64 sum = 0;
    for (const auto& waiting : m_waiting)
        sum += waiting.second;
    return sum;
}

qint64 SoundShares::take(const QString& path, qint64 room)
{
    const auto isSmall = [room](qint64 bytes) { return bytes <= room / limits::kAssetFiles; };
    qint64 small = 0;
    qint64 large = 0;
    for (const auto& [waiting, bytes] : m_waiting)
        (isSmall(bytes) ? small : large) += bytes;
    const auto own = m_waiting.extract(path);
    if (!own || isSmall(own.mapped()) || small + large <= room)
        return room;
    return static_cast<qint64>(static_cast<double>(std::max<qint64>(room - small, 0))
                               * static_cast<double>(own.mapped()) / static_cast<double>(large));
}

} // namespace tsumiki
