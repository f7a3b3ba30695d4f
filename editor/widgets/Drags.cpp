#include "Drags.h"

#include <QMimeData>

namespace tsumiki {

namespace {

constexpr auto kPlaceableType = "application/x-tsumiki-placeable";

} // namespace

QMimeData* mimeDataOf(const Placeable& what)
{
    auto* data = new QMimeData;
    data->setData(kPlaceableType, static_cast<char>(what.type) + what.name.toUtf8());
    return data;
}

std::optional<Placeable> placeableIn(const QMimeData& data)
{
    const QByteArray bytes = data.data(kPlaceableType);
    return bytes.isEmpty()
        ? std::nullopt
        : std::optional(Placeable{static_cast<Placeable::Type>(bytes[0]), QString::fromUtf8(bytes.mid(1))});
}

} // namespace tsumiki
