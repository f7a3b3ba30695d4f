#include "editor/map/TileDialog.h"

#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"
#include "graphics/scenery/Autotiles.h"
#include "graphics/scenery/Scenery.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>

namespace tsumiki {
namespace {

constexpr int kPatchCell = 32;
constexpr int kAnimationMilliseconds = 250;
/// What a pick is used as, past the values of `Tile::Autotile`.
constexpr int kAnimation = -1;

/// In cells.
QSize blockOf(Tile::Autotile layout)
{
    return std::array<QSize, 6>{{{1, 1}, {3, 4}, {1, 4}, {3, 4}, {2, 3}, {1, 5}}}.at(static_cast<int>(layout));
}

/// One that is in use for the ground, or else an image that may have been brought for this.
Json likeliestTileset(const Project& project, const std::optional<Tile>& present)
{
    const QStringList sprites = tilesetsIn(project);
    if (present && sprites.contains(present->sprite))
        return present->sprite;
    for (const Material& material : project.settings.materials) {
        if (material.top && sprites.contains(material.top->sprite))
            return material.top->sprite;
    }
    const std::vector<Choice> choices = tilesetChoicesIn(project);
    return choices.at(std::ssize(choices) > sprites.size() ? sprites.size() : 0).value;
}

} // namespace

TileDialog::TileDialog(Document& document, const std::optional<Tile>& present, bool offersAll, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_project(document.project()),
      m_offersAll(offersAll),
      m_tileset(comboBox("tileset")),
      m_use(comboBox("use")),
      m_picker(new TilePicker),
      m_patch(new QLabel)
{
    setWindowTitle(tr("Pick a tile"));
    showChoices(m_tileset, tilesetChoicesIn(m_project), likeliestTileset(m_project, present));
    using enum Tile::Autotile;
    showChoices(m_use,
                {{tr("A tile, or a set to vary among"), None},
                 {tr("An animation"), kAnimation},
                 {tr("Autotile: RPG Maker 2000"), Maker2000},
                 {tr("Autotile: RPG Maker 2000 water"), Maker2000Water},
                 {tr("Autotile: RPG Maker XP"), MakerXp},
                 {tr("Autotile: RPG Maker VX or MV"), MakerVx},
                 {tr("Autotile: WOLF RPG Editor"), Wolf}},
                None);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_takeAll = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_takeAll->setObjectName("takeAll");
    m_patch->setFixedSize(4 * kPatchCell, 3 * kPatchCell);
    auto* fields = new FormLayout;
    fields->addRow(tr("Tileset"), m_tileset);
    fields->addRow(tr("Use as"), m_use);
    auto* layout = new QGridLayout(this);
    layout->addLayout(fields, 0, 0);
    layout->addWidget(m_patch, 0, 1);
    layout->addWidget(m_picker, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    resize(680, 540);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_takeAll, &QPushButton::clicked, this, [this] {
        m_takesAll = true;
        accept();
    });
    connect(m_tileset, &QComboBox::activated, this, &TileDialog::chooseTileset);
    connect(m_use, &QComboBox::activated, this, &TileDialog::showPatch);
    connect(m_picker, &TilePicker::picked, this, &TileDialog::takePick);
    chooseTileset();
}

std::vector<Tile> TileDialog::ask()
{
    if (exec() != Accepted)
        return {};
    if (m_newTileset)
        m_newTileset->addTo(m_document);
    const std::optional<Tile> picked = pickedTile();
    return m_takesAll ? m_autotiles : picked ? std::vector{*picked} : std::vector<Tile>();
}

QString TileDialog::sprite() const
{
    const Json chosen = chosenIn(m_tileset);
    return chosen.is_string() ? chosen.get<QString>() : m_newTileset ? m_newTileset->name : QString();
}

std::optional<Tile> TileDialog::pickedTile() const
{
    const int use = chosenIn(m_use);
    Tile tile{.sprite = sprite(), .autotile = static_cast<Tile::Autotile>(std::max(use, 0))};
    // Of autotiles, each block across is a frame of one that moves.
    const core::Grid block = m_picker->block();
    core::forEachCell(block.bounds(), [&](core::Cell cell) {
        const bool counts = use <= 0 || (cell.row == 0 && cell.column % blockOf(tile.autotile).width() == 0);
        if (counts && block.at(cell) > 0)
            tile.frames.push_back(block.at(cell) - 1);
    });
    if (tile.frames.size() > 1) {
        tile.milliseconds = use == 0 ? 0 : kAnimationMilliseconds;
        return tile;
    }
    if (tile.frames.empty())
        return std::nullopt;
    tile.frame = std::exchange(tile.frames, {}).front();
    const auto isKnown
        = [&](const Tile& known) { return known.autotile == tile.autotile && known.allFrames().front() == tile.frame; };
    const auto known = std::find_if(m_autotiles.begin(), m_autotiles.end(), isKnown);
    return known == m_autotiles.end() ? tile : *known;
}

void TileDialog::chooseTileset()
{
    const Json chosen = chosenIn(m_tileset);
    m_newTileset
        = chosen.is_string() ? std::nullopt : sliceTileset(isVisible() ? this : parentWidget(), m_document, chosen);
    if (m_newTileset)
        m_project.files[spritePath(m_newTileset->name)] = writeSprite(m_newTileset->sprite);
    showTileset();
}

void TileDialog::showTileset()
{
    const SpritePixels pixels = Tilesets(m_project)[sprite()];
    m_picker->setTileset(pixels);
    m_autotiles = autotilesIn(sprite(), pixels);
    m_takeAll->setText(tr("Add its %n autotile(s)", nullptr, static_cast<int>(m_autotiles.size())));
    m_takeAll->setVisible(m_offersAll && !m_autotiles.empty());
    showPatch();
}

/// A drag over just one autotile's block is that autotile.
void TileDialog::takePick()
{
    const core::Grid block = m_picker->block();
    for (const Tile& known : m_autotiles) {
        if (known.allFrames().front() == block.at({}) - 1
            && QSize(block.width(), block.depth()) == blockOf(known.autotile))
            m_use->setCurrentIndex(static_cast<int>(known.autotile) + 1);
    }
    showPatch();
}

void TileDialog::showPatch()
{
    const std::optional<Tile> tile = pickedTile();
    m_ok->setEnabled(tile.has_value());
    QPixmap patch(m_patch->size());
    patch.fill(Qt::transparent);
    if (tile) {
        Project trial;
        trial.settings.materials.emplace_back().top = tile;
        trial.files = m_project.files;
        const std::shared_ptr<const Scenery> scenery = sceneryOf(trial, Map());
        const std::vector<int>& tops = scenery->facePictures.facesOf(1).tops;
        // An L has every sort of edge and corner.
        const auto isPainted = [](core::Cell cell) {
            return core::CellRect{0, 0, 4, 2}.contains(cell) || core::CellRect{0, 0, 2, 3}.contains(cell);
        };
        QPainter painter(&patch);
        core::forEachCell({0, 0, 4, 3}, [&](core::Cell cell) {
            const QList<QImage>& frames
                = scenery->pictures[tops[tops.size() > 1 ? core::maskAround(cell, isPainted) : 0]].frames;
            if (isPainted(cell))
                painter.drawImage(QRect(cell.column * kPatchCell, cell.row * kPatchCell, kPatchCell, kPatchCell),
                                  frames[(cell.column + 2 * cell.row) % frames.size()]);
        });
    }
    m_patch->setPixmap(patch);
}

} // namespace tsumiki
