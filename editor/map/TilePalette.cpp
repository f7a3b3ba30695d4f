#include "editor/map/TilePalette.h"

#include "editor/edits/LayerEdits.h"
#include "editor/edits/NewSheets.h"
#include "editor/map/TilePicker.h"
#include "editor/map/TilesetChoices.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace tsumiki {

TilePalette::TilePalette(MapTools& tools, QWidget* parent)
    : QWidget(parent),
      m_tools(tools),
      m_cursor(tools.cursor()),
      m_name(new QLineEdit),
      m_isAbove(new QCheckBox(tr("Over characters, from the top"))),
      m_tileset(comboBox("tileset")),
      m_picker(new TilePicker),
      m_draw(new QPushButton(icon("pencil"), {})),
      m_hint(hintLabel(tr("Choose an image above, or drop a tileset on the window.")))
{
    m_name->setObjectName("layerName");
    m_isAbove->setObjectName("above");
    m_draw->setObjectName("drawTile");
    auto* form = new FormLayout(this);
    form->setContentsMargins(0, 0, 0, 8);
    form->addRow(headingRow(tr("Tile layer")));
    form->addRow(tr("Name"), m_name);
    form->addRow(m_isAbove);
    form->addRow(tr("Tileset"), m_tileset);
    form->addRow(m_hint);
    form->addRow(m_draw);
    form->addRow(m_picker);

    Document& document = m_cursor.document();
    connect(m_name, &QLineEdit::textEdited, this, [this, &document](const QString& name) {
        editTileLayer(
            document, m_cursor.grid(), [&](TileLayer& edited) { edited.name = name; }, Text::tr("Rename"),
            document.gestureOf(m_name->objectName()));
    });
    connect(m_isAbove, &QCheckBox::clicked, this, [this, &document](bool isOn) {
        editTileLayer(
            document, m_cursor.grid(), [&](TileLayer& edited) { edited.above = isOn; }, tr("Change the layer"));
    });
    connect(m_tileset, &QComboBox::activated, this, &TilePalette::chooseTileset);
    connect(m_draw, &QPushButton::clicked, this, &TilePalette::drawTile);
    connect(m_picker, &TilePicker::picked, this, &TilePalette::takePick);
    connect(&m_cursor, &MapCursor::layerChanged, this, &TilePalette::refresh);
    connect(&document, &Document::filesChanged, this, &TilePalette::refresh);
}

const TileLayer* TilePalette::layer() const
{
    const core::Layer edited = m_cursor.layer();
    const bool isThere
        = m_cursor.map() && edited.sort == core::Layer::Tiles && edited.number < std::ssize(m_cursor.map()->tiles());
    return isThere ? &m_cursor.map()->tiles()[edited.number] : nullptr;
}

void TilePalette::chooseTileset()
{
    if (const Json chosen = chosenIn(m_tileset); chosen.is_string()) {
        m_sprite = chosen.get<QString>();
    } else if (const std::optional<NewTileset> sliced = sliceTileset(this, m_cursor.document(), chosen)) {
        sliced->addTo(m_cursor.document());
        m_sprite = sliced->name;
    }
    refresh();
}

void TilePalette::takePick()
{
    Brush brush = m_tools.brush();
    brush.tiles = m_picker->block();
    const Result<int> first = useTileset(m_cursor.document(), m_cursor.grid(), m_sprite);
    if (!first)
        return Q_EMIT m_tools.refused(first.error());
    core::forEachCell(brush.tiles.bounds(), [&](core::Cell cell) {
        if (brush.tiles.at(cell) > 0)
            brush.tiles.set(cell, brush.tiles.at(cell) - 1 + *first);
    });
    m_tools.paintWith(brush);
}

void TilePalette::drawTile()
{
    const Result<QString> sprite = m_sprite.isEmpty() ? addBlankTileset(m_cursor.document()) : m_sprite;
    if (!sprite)
        return Q_EMIT m_tools.refused(sprite.error());
    const core::Grid picked = m_picker->block();
    Q_EMIT m_tools.pixelsWanted(*sprite, picked.bounds().isEmpty() ? 0 : picked.at({}) - 1);
}

void TilePalette::refresh()
{
    const TileLayer* edited = layer();
    if (!edited || !isVisible())
        return;
    if (std::exchange(m_brushFor, m_cursor.grid()) != m_cursor.grid()) {
        m_picker->clearPick();
        const auto isIt = [this](const Tileset& tileset) { return tileset.sprite == m_sprite; };
        if (!edited->tilesets.empty() && std::none_of(edited->tilesets.begin(), edited->tilesets.end(), isIt))
            m_sprite = edited->tilesets.front().sprite;
    }
    const Project& project = m_cursor.document().project();
    const QStringList sprites = tilesetsIn(project);
    m_sprite = sprites.contains(m_sprite) ? m_sprite : sprites.value(0);
    if (m_name->text() != edited->name)
        m_name->setText(edited->name);
    m_isAbove->setChecked(edited->above);
    showChoices(m_tileset, tilesetChoicesIn(project), m_sprite);
    m_picker->setTileset(Tilesets(project)[m_sprite]);
    m_draw->setText(sprites.isEmpty() ? tr("Draw tiles of my own") : tr("Draw this tile"));
    m_hint->setVisible(sprites.isEmpty());
}

} // namespace tsumiki
