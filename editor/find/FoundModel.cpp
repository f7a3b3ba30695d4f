#include "editor/find/FoundModel.h"

#include "editor/widgets/Icons.h"

#include <QApplication>
#include <QPalette>

namespace tsumiki {
namespace {

const char* iconNameOf(const FoundPlace& found)
{
    static const std::map<Named, const char*> ofParts{
        {Named::Map, "map"},      {Named::Kind, "kind"},     {Named::Item, "items"},
        {Named::Look, "looks"},   {Named::Sprite, "sprite"}, {Named::Variable, "variable"},
        {Named::Event, "events"}, {Named::Thing, "things"},  {Named::Asset, "file"}};
    if (found.part)
        return ofParts.at(found.part->what);
    if (found.place.owner)
        return "events";
    if (found.thing != ThingId::None)
        return "things";
    const QString& file = found.place.file;
    const QString list = found.place.place.section('.', 0, 0);
    if (file == kSettingsFile)
        return list == "kinds" ? "kind" : list == "items" || list == "quests" ? "items" : "settings";
    if (file.startsWith(kAssetFolder))
        return "file";
    return file.startsWith(kMapFolder) ? "map" : file.startsWith(kSpriteFolder) ? "sprite" : "script";
}

} // namespace

void FoundModel::setPlaces(FoundPlaces places)
{
    beginResetModel();
    m_places = std::move(places);
    endResetModel();
}

const FoundPlace* FoundModel::placeAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_places[index.row()] : nullptr;
}

int FoundModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

QVariant FoundModel::data(const QModelIndex& index, int role) const
{
    const FoundPlace* found = placeAt(index);
    if (!found)
        return {};
    const bool isSentence = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return isSentence ? found->sentence : found->where;
    case Qt::DecorationRole:
        return isSentence ? icon(iconNameOf(*found)) : QVariant();
    case Qt::ForegroundRole:
        return isSentence ? QVariant() : QApplication::palette().placeholderText();
    case Qt::ToolTipRole:
        return "<p>" + found->text().toHtmlEscaped() + "</p>";
    default:
        return {};
    }
}

} // namespace tsumiki
