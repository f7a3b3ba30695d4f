#include "editor/map/MaterialPalette.h"

#include "editor/edits/LayerEdits.h"
#include "editor/edits/NewSheets.h"
#include "editor/map/TileDialog.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/EventControls.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/SettingsForm.h"
#include "graphics/scenery/Patterns.h"
#include "graphics/scenery/Tilesets.h"
#include "project/model/PictureName.h"

#include <QtWidgets>

namespace tsumiki {
namespace {

constexpr int kSwatchSide = 36;

/// With the number that is typed for it.
QIcon swatchOf(const QImage& top, int number, const Material& material)
{
    QPixmap swatch(2 * kSwatchSide, 2 * kSwatchSide);
    swatch.fill(0x14161c);
    QPainter painter(&swatch);
    if (!material.hole)
        painter.drawImage(swatch.rect(), top);
    if (material.slope) {
        QPainterPath shade;
        shade.addPolygon(
            QPolygonF(QPolygon({swatch.rect().topLeft(), swatch.rect().topRight(), swatch.rect().bottomLeft()})));
        painter.fillPath(shade, QColor(0, 0, 0, 90));
    }
    QFont font = painter.font();
    font.setPixelSize(kSwatchSide * 2 / 3);
    painter.setFont(font);
    const QRect badge = painter.boundingRect(swatch.rect().adjusted(4, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                                             QString::number(number));
    painter.fillRect(badge.adjusted(-4, 0, 4, 0), QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawText(badge, QString::number(number));
    painter.end();
    QIcon icon(swatch.copy());
    painter.begin(&swatch);
    for (const auto& [colour, thickness] : {std::pair(QColor(Qt::black), 16), {QColor(255, 199, 51), 12}}) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(swatch.rect());
    }
    painter.end();
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

/// Such as "Autotile 3".
QString freeMaterialName(const QStringList& taken, const Tile& tile)
{
    const QString pattern = tile.autotile == Tile::Autotile::Maker2000Water ? MaterialPalette::tr("Water %1")
        : tile.autotile == Tile::Autotile::None                             ? MaterialPalette::tr("Tile %1")
                                                                            : MaterialPalette::tr("Autotile %1");
    int number = 1;
    while (taken.contains(fill(pattern, number)))
        ++number;
    return fill(pattern, number);
}

} // namespace

MaterialPalette::MaterialPalette(MapTools& tools, QWidget* parent)
    : QWidget(parent),
      m_tools(tools),
      m_document(tools.cursor().document()),
      m_list(new QListWidget),
      m_form(new SettingsForm(m_document))
{
    m_list->setObjectName("materials");
    m_list->setAccessibleName(tr("Materials"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({kSwatchSide, kSwatchSide});
    m_list->setGridSize({kSwatchSide + 8, kSwatchSide + 8});
    m_list->setMinimumHeight(3 * m_list->gridSize().height() + 6);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_form->layout()->setContentsMargins(0, 4, 0, 8);
    m_form->addSection(describedFields<Material>(), Section::General);
    addTileRow(tr("Top"), "top", &Material::top);
    addTileRow(tr("Side"), "side", &Material::side);
    m_form->addSection(describedFields<Material>(), Section::Body);
    auto* events = new EventsButton(m_document, "materialEvents", tr("Its events (%1)…"));
    m_form->addRow(events, [events, &tools] {
        events->setOwner(EventOwner{.sort = EventOwner::Sort::Material, .material = tools.brush().material - 1});
    });
    connect(events, &EventsButton::wanted, &tools, &MapTools::eventsWanted);
    fillWith(this, column({createHeading(), m_list, m_form}, m_list));

    connect(m_list, &QListWidget::currentRowChanged, this, &MaterialPalette::paintWith);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { paintWith(index.row()); });
    connect(&tools, &MapTools::changed, this, &MaterialPalette::showChoice);
    connect(&m_document, &Document::opened, this, [this] { m_icons.reset(); });
    connect(&m_document, &Document::otherFilesChanged, this, [this] { m_icons.reset(); });
    connect(&m_document, &Document::filesChanged, this, &MaterialPalette::list);
    connect(&tools.cursor(), &MapCursor::mapChanged, this, &MaterialPalette::list);
}

QWidget* MaterialPalette::createHeading()
{
    auto* menu = new QMenu(this);
    const auto offer = [&](const char* name, const QString& text, const std::function<void()>& act) {
        menu->addAction(makeAction(this, name, text));
        connect(menu->actions().last(), &QAction::triggered, this, act);
    };
    offer("material-from-colour", tr("From a &colour…"), [this] {
        if (const QColor colour = QColorDialog::getColor(0x6cb24e, this); colour.isValid())
            add({{.name = colour.name(), .color = colour.name()}});
    });
    offer("material-from-tileset", tr("From a &tileset…"), [this] {
        std::vector<Material> materials;
        QStringList names;
        for (const Material& material : m_document.project().settings.materials)
            names << material.name;
        for (const Tile& tile : askForTiles({}, true)) {
            names << freeMaterialName(names, tile);
            materials.push_back(
                {.name = names.last(), .top = tile, .liquid = tile.autotile == Tile::Autotile::Maker2000Water});
        }
        add(materials);
    });
    offer("material-hole", tr("A &hole"), [this] { add({{.name = tr("Hole"), .hole = true}}); });
    offer("standard-materials", tr("The &standard set"), [this] { add(standardMaterials()); });

    QAction* adding = makeAction(this, "add", tr("Add a material"));
    m_remove = makeAction(this, "delete", tr("Delete the material"));
    connect(m_remove, &QAction::triggered, this, [this] { removeMaterial(m_document, m_tools.brush().material); });
    menu->setTitle(adding->text());
    offerOnRightClick(m_list, {menu->menuAction(), m_remove});
    QWidget* heading = headingRow(tr("Materials"), {adding, m_remove});
    auto* button = heading->findChild<QToolButton*>();
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return heading;
}

void MaterialPalette::addTileRow(const QString& label, const char* key, std::optional<Tile> Material::*face)
{
    auto* pick = new QPushButton;
    pick->setObjectName(key);
    pick->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* clear = new QToolButton;
    clear->setDefaultAction(makeAction(this, "remove", tr("Use no tile")));
    auto* draw = new QToolButton;
    draw->setDefaultAction(makeAction(this, QString("draw-") + key, tr("Draw it in the pixel editor")));
    draw->defaultAction()->setIcon(icon("pencil"));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(pick, 1);
    layout->setSpacing(2);
    layout->addWidget(draw);
    layout->addWidget(clear);
    const auto present = [this, face] { return chosen() ? chosen()->*face : std::nullopt; };
    connect(pick, &QPushButton::clicked, this, [this, key, present] {
        for (const Tile& tile : askForTiles(present(), false))
            m_form->write(key, toJson(tile));
    });
    connect(clear, &QToolButton::triggered, this, [this, key] { m_form->write(key, {}); });
    connect(draw, &QToolButton::triggered, this, [this, face] { drawTile(face); });
    m_form->addField(label, row, [=, this] {
        const std::optional<Tile> tile = present();
        pick->setText(tile ? escapeMnemonics(tile->sprite) : tr("Pick a tile…"));
        pick->setToolTip(tile ? "<qt>" + fill(tr("A tile of %1"), tile->sprite).toHtmlEscaped() : QString());
        pick->setIcon(tile && isVisible() ? iconOf(*tile) : QIcon());
        clear->setEnabled(tile.has_value());
        m_form->setRowVisible(row, !chosen() || !chosen()->hole);
    });
}

QIcon MaterialPalette::iconOf(const Tile& tile)
{
    if (!m_icons)
        m_icons.emplace(m_document.project(), kSwatchSide / 2);
    return (*m_icons)[PictureName{tile.sprite, tile.allFrames().front()}.text()];
}

void MaterialPalette::drawTile(std::optional<Tile> Material::*face)
{
    if (!chosen())
        return;
    if (const Result<Tile> tile = drawableTileOf(m_document, m_tools.brush().material - 1, face);
        succeeded(tile, this, tr("The tile was not made.")))
        Q_EMIT m_tools.pixelsWanted(tile->sprite, tile->allFrames().front());
}

std::vector<Tile> MaterialPalette::askForTiles(const std::optional<Tile>& present, bool offersAll)
{
    if (!tilesetChoicesIn(m_document.project()).empty())
        return TileDialog(m_document, present, offersAll, this).ask();
    showNote(this, tr("Pick a tile"), tr("The project has no tileset yet. Drop one on the window."));
    return {};
}

void MaterialPalette::add(const std::vector<Material>& materials)
{
    if (materials.empty())
        return;
    if (const Result<int> first = addMaterials(m_document, materials);
        succeeded(first, this, tr("The material was not added.")))
        paintWith(*first);
}

void MaterialPalette::paintWith(int material)
{
    Brush brush = m_tools.brush();
    brush.material = material;
    m_tools.paintWith(brush);
}

const Material* MaterialPalette::chosen() const
{
    const std::vector<Material>& all = m_document.project().settings.materials;
    const int number = m_tools.brush().material;
    return number > 0 && number <= std::ssize(all) ? &all[number - 1] : nullptr;
}

void MaterialPalette::list()
{
    if (!isVisible())
        return;
    const QSignalBlocker blocker(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    const std::vector<Material>& all = m_document.project().settings.materials;
    m_list->clear();
    for (int number = 0; m_tools.cursor().map() && number <= std::ssize(all); ++number) {
        const Material material = number > 0 ? all[number - 1] : Material{.name = tr("Level colours")};
        // With no text at all, since even an empty one gets a highlight.
        auto* item = new QListWidgetItem(m_list);
        item->setIcon(swatchOf(m_tools.cursor().scenery().topOf(number), number, material));
        item->setToolTip("<qt>" + material.name.toHtmlEscaped());
        item->setData(Qt::AccessibleTextRole, material.name);
    }
    m_list->verticalScrollBar()->setValue(scrolled);
    showChoice();
}

void MaterialPalette::showChoice()
{
    const QSignalBlocker blocker(m_list);
    const int number = m_tools.brush().material;
    m_list->setCurrentRow(number);
    m_remove->setEnabled(chosen() != nullptr);
    m_form->setVisible(chosen() != nullptr);
    m_form->setRoot(chosen() ? std::optional(Json::json_pointer("/materials") / (number - 1)) : std::nullopt);
}

} // namespace tsumiki
