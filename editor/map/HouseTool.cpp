#include "editor/map/HouseTool.h"

#include "editor/map/MapTools.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/WhileShown.h"

#include <QCheckBox>

namespace tsumiki {
namespace {

/// Ours, and then those of the project's that hold a walker up and have other names. Each stands for itself, as JSON.
void showMaterials(QComboBox* box, std::initializer_list<ReadyMaterial> ours, const Settings& settings, bool maySlope,
                   const Material& chosen)
{
    std::vector<Material> materials(ours.size());
    std::ranges::transform(ours, materials.begin(), materialOf);
    for (const Material& own : settings.materials) {
        if (own.liquid || own.hole || (own.slope && !maySlope))
            continue;
        // The author may have given one of ours another colour.
        if (const auto same = std::ranges::find(materials, own.name, &Material::name); same != materials.end())
            *same = own;
        else
            materials.push_back(own);
    }
    const QSignalBlocker blocker(box);
    box->clear();
    for (const Material& material : materials)
        box->addItem(swatch(QColor(material.color.value_or("gray"))), material.name, toBytes(toJson(material)));
    box->setCurrentIndex(std::max(box->findText(chosen.name), 0));
}

Material materialIn(const QComboBox* box)
{
    return fromJson<Material>(Json::parse(box->currentData().toByteArray().toStdString()));
}

} // namespace

QString HouseTool::hint() const
{
    return tr("Drag from one corner of the walls to the opposite one. Its look is in the Inspector.");
}

QWidget* HouseTool::createOptions()
{
    auto* page = new QWidget;
    auto* form = new FormLayout(page);
    QComboBox* walls = comboBox("houseWalls");
    QSpinBox* height = spinBox("houseHeight", kStoreyHeight, kTallestHouse);
    QComboBox* roof = comboBox("houseRoof");
    QComboBox* roofing = comboBox("houseRoofing");
    QComboBox* door = comboBox("houseDoor");
    auto* furnished = new QCheckBox(tr("With furniture"));
    auto* inside = new QCheckBox(tr("Make its inside"));
    height->setSuffix(tr(" blocks"));
    roof->addItems({tr("Slope in front"), tr("Gable in front"), tr("Battlements")});
    door->addItems({tr("At the bottom"), tr("On the right"), tr("At the top"), tr("On the left")});
    furnished->setObjectName("houseFurniture");
    furnished->setChecked(m_style.isFurnished);
    inside->setObjectName("houseInside");
    inside->setToolTip(tr("The door then leads to a new map, and back. Otherwise the player walks in."));
    form->setContentsMargins({});
    form->addRow(tr("Walls"), walls);
    form->addRow(tr("Height"), height);
    form->addRow(tr("Roof"), roof);
    form->addRow(tr("Roofing"), roofing);
    form->addRow(tr("Door"), door);
    form->addRow(furnished);
    form->addRow(inside);

    const auto take = [=, this] {
        m_style = {.walls = materialIn(walls),
                   .height = height->value(),
                   .roof = static_cast<HouseStyle::Roof>(roof->currentIndex()),
                   .roofing = materialIn(roofing),
                   .door = static_cast<DoorSide>(door->currentIndex()),
                   .isFurnished = furnished->isChecked(),
                   .hasInside = inside->isChecked()};
        roofing->setEnabled(m_style.roof != HouseStyle::Roof::Flat);
    };
    const Document& document = m_tools.cursor().document();
    const auto refresh = [=, this, &document] {
        using enum ReadyMaterial;
        const Settings& settings = document.project().settings;
        showMaterials(walls, {Plaster, Brick, Logs, Wood, Stone}, settings, false, m_style.walls);
        showMaterials(roofing, {RedRoof, BlueRoof, GreenRoof, SlateRoof, Thatch}, settings, true, m_style.roofing);
        take();
    };
    refresh();
    for (const QComboBox* box : {walls, roof, roofing, door})
        connect(box, &QComboBox::activated, page, take);
    connect(height, &QSpinBox::valueChanged, page, take);
    connect(furnished, &QCheckBox::toggled, page, take);
    connect(inside, &QCheckBox::toggled, page, take);
    connect(&document, &Document::filesChanged, page, whileShown(page, refresh));
    connect(&document, &Document::opened, page, refresh);
    return page;
}

Result<> HouseTool::drag(const Drag& drag)
{
    m_tools.cursor().select(core::CellRect::spanning(drag.start, drag.cell));
    return {};
}

Result<> HouseTool::finish(const Drag& drag)
{
    MapCursor& cursor = m_tools.cursor();
    const QString mapName = cursor.mapName();
    const Room room{.area = core::CellRect::spanning(drag.start, drag.cell), .door = m_style.door};
    Result<> built;
    cursor.document().editProject([&](Project& project) { built = buildHouse(project, mapName, room.area, m_style); },
                                  tr("Build a house"));
    // Selected cells are tinted, which would hide how it looks.
    cursor.moveTo(cursor.clamped(room.doorway() + room.outward()));
    return built;
}

} // namespace tsumiki
