#include "importers/levels/LdtkProject.h"

namespace tsumiki {
namespace {

/// The corners stay as they are, and the rest repeats. `borders` are the top, right, bottom and left ones.
void drawNineSlices(QPainter& painter, const QImage& tile, QSize box, const Json& borders)
{
    const auto cutsOf = [&](int length, int first, int last) {
        const auto border = [&](int side) { return std::clamp(LevelReader::wholeOf(borders.at(side)), 0, length / 2); };
        return std::array{0, border(first), length - border(last), length};
    };
    const auto sliceOf = [&](QSize size, core::Cell slice) {
        const auto across = cutsOf(size.width(), 3, 1);
        const auto down = cutsOf(size.height(), 0, 2);
        return QRect(QPoint(across[slice.column], down[slice.row]),
                     QPoint(across[slice.column + 1] - 1, down[slice.row + 1] - 1));
    };
    core::forEachCell({0, 0, 3, 3}, [&](core::Cell slice) {
        const QRect target = sliceOf(box, slice);
        painter.setBrushOrigin(target.topLeft());
        if (const QRect source = sliceOf(tile.size(), slice); !source.isEmpty())
            painter.fillRect(target, QBrush(tile.copy(source)));
    });
}

QPointF pivotOf(const Json& entity)
{
    const Json& pivot = entity.at("__pivot");
    return {LevelReader::numberOf(pivot.at(0)), LevelReader::numberOf(pivot.at(1))};
}

} // namespace

LdtkProject::LdtkProject(const Json& project, QString path, LevelReader& reader)
    : m_definitions(project.at("defs")), m_path(std::move(path)), m_reader(reader)
{
}

QPoint LdtkProject::pointOf(const Json& pair)
{
    return {LevelReader::wholeOf(pair.at(0)), LevelReader::wholeOf(pair.at(1))};
}

const Json& LdtkProject::definition(const char* list, const Json& uid) const
{
    static const Json none = Json::object();
    const Json& all = m_definitions.contains(list) ? m_definitions[list] : none;
    const auto found = std::find_if(all.begin(), all.end(), [&](const Json& each) { return each.at("uid") == uid; });
    return found == all.end() ? none : *found;
}

std::optional<int> LdtkProject::imageOf(const Json& tileset)
{
    if (!tileset.value("relPath", Json()).is_string()) {
        if (!tileset.empty())
            m_reader.note(fill(Text::tr("The tileset \"%1\" has no image file, and was passed over."),
                               excerpt(tileset.value("identifier", QString()))));
        return std::nullopt;
    }
    const std::optional<int> index = m_reader.image(LevelReader::pathFrom(m_path, tileset["relPath"]));
    if (index) {
        const auto number
            = [&](const char* key, int least) { return std::max(LevelReader::wholeAt(tileset, key), least); };
        const int side = number("tileGridSize", 1);
        LevelImage& image = m_reader.read.images[*index];
        image.grid = image.grid.value_or(
            SheetGrid::ofCells(image.pixels.size(), {side, side}, number("padding", 0), number("spacing", 0)));
    }
    return index;
}

std::pair<QImage, QRectF> LdtkProject::pictureOf(const Json& entity, const QImage& tile, QSize box, double opacity)
{
    const Json& sort = definition("entities", entity.value("defUid", Json()));
    const std::string mode = sort.value("tileRenderMode", "FitInside");
    QSizeF size = tile.size();
    if (mode == "FitInside" || mode == "Cover")
        size.scale(box, mode == "Cover" ? Qt::KeepAspectRatioByExpanding : Qt::KeepAspectRatio);
    else if (!mode.starts_with("FullSize"))
        size = box;
    const QSizeF spare = box - size;
    const QRectF drawn({spare.width() * pivotOf(entity).x(), spare.height() * pivotOf(entity).y()}, size);
    const QRectF area = mode == "FullSizeUncropped" ? drawn : drawn & QRectF({}, box);
    const bool repeats = mode == "Repeat" || mode == "NineSlice";
    // A picture that is drawn small keeps all of its pixels.
    const double fineness = repeats ? 1 : std::max({tile.width() / size.width(), tile.height() / size.height(), 1.0});
    m_reader.spendPixels(area.size() * fineness);

    QImage picture((area.size() * fineness).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setOpacity(opacity * sort.value("tileOpacity", 1.0));
    if (mode == "NineSlice")
        drawNineSlices(painter, tile, box, sort.at("nineSliceBorders"));
    else if (repeats)
        painter.fillRect(picture.rect(), QBrush(tile));
    else
        painter.drawImage(QRectF((drawn.topLeft() - area.topLeft()) * fineness, size * fineness), tile);
    painter.end();
    return {picture, area};
}

LevelObject LdtkProject::objectOf(const Json& entity, QPoint offset, double opacity)
{
    static const QSet<QByteArray> known = wordSet("__grid __identifier __pivot __smartColor __tags __tile __worldX "
                                                  "__worldY defUid fieldInstances height iid px width");
    m_reader.noteUnknown(entity, known);
    const QSize box = QSize(LevelReader::wholeAt(entity, "width"), LevelReader::wholeAt(entity, "height"));
    const QPointF toCorner(pivotOf(entity).x() * box.width(), pivotOf(entity).y() * box.height());
    LevelObject object{.kind = entity.at("__identifier"),
                       .name = {},
                       .area = {pointOf(entity.at("px")) + offset - toCorner, box},
                       .key = entity.value("iid", QString())};
    for (const Json& field : entity.value("fieldInstances", Json::array())) {
        const QString name = field.at("__identifier");
        const Json value = field.value("__value", Json());
        if (value.is_string() && QStringList{"name", "id"}.contains(name, Qt::CaseInsensitive))
            object.name = value.get<QString>();
        m_reader.addVariable(object, name, value);
    }

    const Json tile = entity.value("__tile", Json());
    const std::optional<int> image
        = tile.contains("x") && !box.isEmpty() ? imageOf(definition("tilesets", tile.at("tilesetUid"))) : std::nullopt;
    if (!image)
        return object;
    const QImage pixels = m_reader.read.images[*image].pixels;
    const QRect source = pixels.rect()
        & QRect(pointOf({tile["x"], tile.at("y")}),
                QSize(LevelReader::wholeAt(tile, "w"), LevelReader::wholeAt(tile, "h")));
    if (source.isEmpty())
        return object;
    const Json key{tile, entity.value("defUid", Json()), entity["__pivot"], box.width(), box.height(), opacity};
    const auto [figure, isNew] = m_figures.try_emplace(key);
    if (isNew) {
        const auto [picture, area] = pictureOf(entity, pixels.copy(source), box, opacity);
        figure->second = {static_cast<int>(m_reader.read.figures.size()), area};
        m_reader.read.figures.push_back({.frames = {picture}});
    }
    object.figure = figure->second.first;
    object.area = figure->second.second.translated(object.area.topLeft());
    return object;
}

} // namespace tsumiki
