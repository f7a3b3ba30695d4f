#include "editor/widgets/Drags.h"

#include <QMimeData>

namespace tsumiki {

namespace {

constexpr auto kPlaceableType = "application/x-tsumiki-placeable";

} // namespace

QMimeData* mimeDataOf(const std::vector<Placeable>& items)
{
    QByteArrayList lines;
    for (const auto& [type, name] : items)
        lines << static_cast<char>(type) + name.toUtf8();
    auto* data = new QMimeData;
    data->setData(kPlaceableType, lines.join('\n'));
    return data;
}

std::vector<Placeable> placeablesIn(const QMimeData& data)
{
    std::vector<Placeable> items;
    for (const QByteArray& line : data.data(kPlaceableType).split('\n')) {
        if (!line.isEmpty())
            items.push_back({static_cast<Placeable::Type>(line[0]), QString::fromUtf8(line.mid(1))});
    }
    return items;
}

std::optional<Placeable> placeableIn(const QMimeData& data)
{
    const std::vector<Placeable> items = placeablesIn(data);
    return items.empty() || items[0].type == Placeable::Type::Image ? std::nullopt : std::optional(items[0]);
}

} // namespace tsumiki
