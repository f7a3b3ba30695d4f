#include "editor/map/LayerBar.h"

#include "editor/edits/LayerEdits.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"

#include <QHBoxLayout>

namespace tsumiki {

LayerBar::LayerBar(MapCursor& cursor, QWidget* parent)
    : QWidget(parent), m_cursor(cursor), m_layers(comboBox("layer")), m_ceiling(spinBox("ceiling", 0, core::kMaxHeight))
{
    const auto add
        = [this](const char* name, const QString& text, const QKeySequence& key, const std::function<void(bool)>& act) {
              m_actions << makeAction(this, name, text, key);
              connect(m_actions.last(), &QAction::triggered, this, act);
              return m_actions.last();
          };
    add("next-layer", tr("Ne&xt layer"), Qt::Key_E, [this](bool) { step(1); });
    add("previous-layer", tr("Pre&vious layer"), Qt::Key_Q, [this](bool) { step(-1); });
    m_show = add("show-layer", tr("Show this &layer"), {}, [this](bool isOn) { setShown(isOn); });
    m_show->setCheckable(true);
    m_add = add("add-tile-layer", tr("Add a &tile layer"), {},
                [this](bool) { m_cursor.showLayer(addTileLayer(m_cursor.document(), m_cursor.mapName())); });
    m_remove = add("delete-layer", tr("Delete this la&yer"), {},
                   [this](bool) { removeLayer(m_cursor.document(), m_cursor.grid()); });

    m_layers->setAccessibleName(tr("Layer"));
    m_layers->setToolTip(tr("The layer to edit (Q and E)"));
    m_layers->setMaxVisibleItems(core::kLayerCount);
    m_ceiling->setAccessibleName(tr("Hide above"));
    m_ceiling->setToolTip(tr("Hides all that is above a height, to work under a roof or in a cave"));
    m_ceiling->setPrefix(tr("Hide above "));
    m_ceiling->setSpecialValueText(tr("Show all"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(3, 0, 3, 0);
    layout->setSpacing(2);
    layout->addWidget(m_layers, 5);
    layout->addWidget(toolRow({m_show, m_add, m_remove}));
    layout->addWidget(m_ceiling, 3);

    connect(m_layers, &QComboBox::activated, this, [this] { m_cursor.showLayer(core::Layer::at(chosenIn(m_layers))); });
    connect(m_ceiling, &QSpinBox::valueChanged, this, [this](int level) {
        m_cursor.setCutaway({m_cursor.cutaway().hidden, level == 0 ? core::kMaxHeight : level});
    });
    connect(&cursor, &MapCursor::layerChanged, this, &LayerBar::refresh);
    connect(&cursor, &MapCursor::cellsChanged, this, [this] {
        if (m_layers->count() != std::ssize(m_cursor.layers()))
            refresh();
    });
    refresh();
}

void LayerBar::setActive(bool isActive)
{
    m_isActive = isActive;
    refresh();
}

QString LayerBar::nameOf(core::Layer layer) const
{
    const std::array names{tr("Heights"), tr("Paint"), tr("Roof or bridge %1: underside"), tr("Roof or bridge %1: top"),
                           tr("Roof or bridge %1: paint")};
    if (layer.sort != core::Layer::Tiles)
        return layer.isOfFloor() ? fill(names.at(layer.sort), layer.number + 1) : names.at(layer.sort);
    const QString own = m_cursor.map()->tiles().at(layer.number).name;
    return own.isEmpty() ? fill(Text::tr("Tiles %1"), layer.number + 1) : own;
}

void LayerBar::step(int by)
{
    const std::vector<core::Layer> all = m_cursor.layers();
    m_cursor.showLayer(all[(m_layers->currentIndex() + by + all.size()) % all.size()]);
}

/// A floor goes or comes as a whole.
void LayerBar::setShown(bool isShown)
{
    player::Cutaway cutaway = m_cursor.cutaway();
    const core::Layer edited = m_cursor.layer();
    for (const core::Layer layer : m_cursor.layers()) {
        if (layer == edited || (layer.isOfFloor() && edited.isOfFloor() && layer.number == edited.number))
            cutaway.hidden[layer.index()] = !isShown;
    }
    m_cursor.setCutaway(cutaway);
}

void LayerBar::refresh()
{
    const Map* map = m_isActive ? m_cursor.map() : nullptr;
    const core::Layer edited = m_cursor.layer();
    const player::Cutaway& cutaway = m_cursor.cutaway();
    std::vector<Choice> choices;
    for (const core::Layer layer : m_cursor.layers())
        choices.push_back(
            {cutaway.hidden[layer.index()] ? fill(tr("%1 (hidden)"), nameOf(layer)) : nameOf(layer), layer.index()});
    showChoices(m_layers, choices, edited.index());
    showValue(m_ceiling, cutaway.ceiling == core::kMaxHeight ? 0 : cutaway.ceiling);
    m_show->setChecked(!cutaway.hidden[edited.index()]);
    for (QAction* action : m_actions)
        action->setEnabled(map != nullptr);
    m_add->setEnabled(map && map->tiles().size() < core::kMaxTileLayers);
    m_remove->setEnabled(map && edited.sort != core::Layer::Heights);
}

} // namespace tsumiki
